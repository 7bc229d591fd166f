package packs

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/podschool/podschool/internal/await"
)

const (
	gitTimeout   = 2 * time.Minute
	maxGitOutput = 4 << 20
	maxClone     = 100 << 20
)

var (
	refPattern = regexp.MustCompile(`^\w[\w./+-]*$`)
	// gitRepoVariable matches the environment variables that would point git at another repository.
	gitRepoVariable = regexp.MustCompile(`^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|\w*OBJECT_DIRECTOR\w+)=`)
)

// fromGit reads a commit's objects from a bare clone. Without a checkout, no filter, attribute or submodule can run.
func fromGit(ctx context.Context, source, ref string) (Pack, error) {
	if ref != "" && !refPattern.MatchString(ref) {
		return Pack{}, fmt.Errorf("%q is not the name of a commit, a tag or a branch", ref)
	}
	ctx, cancel := await.Within(ctx, gitTimeout)
	defer cancel()
	dir, err := os.MkdirTemp("", "podschool-pack-")
	if err != nil {
		return Pack{}, err
	}
	defer os.RemoveAll(dir)
	repo := repository(dir)
	if err := repo.clone(ctx, source, ref == "", maxClone); err != nil {
		return Pack{}, err
	}
	commit, err := repo.read(ctx, "rev-parse", "--verify", "--quiet", cmp.Or(ref, "HEAD")+"^{commit}")
	if err != nil {
		if ctx.Err() != nil {
			return Pack{}, context.Cause(ctx)
		}
		return Pack{}, fmt.Errorf("the repository has no commit %s; name a commit, a tag or a branch with --commit", cmp.Or(ref, "at HEAD"))
	}
	commit = strings.TrimSpace(commit)
	c, err := repo.content(ctx, commit)
	if err != nil {
		return Pack{}, err
	}
	p, err := loadChecked(c, location{})
	p.Source = source
	p.Commit = commit
	p.ref = ref
	return p, err
}

// A repository is the folder of a bare clone.
type repository string

// clone fills the folder, and gives up once that holds more than limit bytes. git has no such limit of its own.
func (r repository) clone(ctx context.Context, source string, lastCommitOnly bool, limit int64) error {
	args := []string{"clone", "--quiet", "--bare", "--no-local", "--no-recurse-submodules", "--template="}
	if lastCommitOnly {
		args = append(args, "--depth=1")
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		defer cancel()
		r.waitUntilLarger(ctx, limit)
	}()
	_, err := git(ctx, string(r), append(args, "--", source, ".")...)
	switch {
	case r.size() > limit || err != nil && strings.Contains(err.Error(), "attempting to allocate"):
		return fmt.Errorf("its git clone is larger than the limit of %d MiB; give the pack a repository of its own, or add it from a folder", limit>>20)
	case err != nil:
		return fmt.Errorf("%w; check that `git clone` can fetch it without asking anything", err)
	}
	return nil
}

// waitUntilLarger returns when the folder holds more than limit bytes, or when ctx ends.
func (r repository) waitUntilLarger(ctx context.Context, limit int64) {
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for r.size() <= limit {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (r repository) size() int64 {
	var total int64
	// git renames and removes files meanwhile, so errors are expected.
	_ = filepath.Walk(string(r), func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			total += info.Size()
		}
		return nil
	})
	return total
}

func (r repository) read(ctx context.Context, args ...string) (string, error) {
	return git(ctx, string(r), append([]string{"--git-dir=."}, args...)...)
}

func (r repository) content(ctx context.Context, commit string) (content, error) {
	tree, err := r.read(ctx, "ls-tree", "-r", "-z", commit)
	if err != nil {
		return nil, err
	}
	collected := newCollector()
	for entry := range strings.SplitSeq(tree, "\x00") {
		header, name, _ := strings.Cut(entry, "\t")
		if !IsPackFile(name) {
			continue
		}
		mode := fs.ModeIrregular
		object := header[strings.LastIndexByte(header, ' ')+1:]
		if strings.HasPrefix(header, "100") { // git's modes for regular files are 100644 and 100755.
			mode = 0
		}
		open := func() (io.ReadCloser, error) {
			blob, err := r.read(ctx, "cat-file", "blob", object)
			return io.NopCloser(strings.NewReader(blob)), err
		}
		if err := collected.addFromAuthor(name, mode, open); err != nil {
			return nil, err
		}
	}
	return collected.content, nil
}

func git(ctx context.Context, dir string, args ...string) (string, error) {
	noHooks := []string{"-c", "core.hooksPath=" + os.DevNull, "-c", "core.fsmonitor=false"}
	command := exec.CommandContext(ctx, "git", append(noHooks, args...)...)
	command.Env = slices.DeleteFunc(os.Environ(), gitRepoVariable.MatchString)
	command.Env = append(command.Env,
		"GIT_ALLOW_PROTOCOL=https:ssh:file",
		"GIT_TERMINAL_PROMPT=0",
		"GIT_ASKPASS=",
		"SSH_ASKPASS_REQUIRE=never",
		"GCM_INTERACTIVE=never",
		fmt.Sprint("GIT_ALLOC_LIMIT=", maxClone), // A small download can unpack to a huge object.
	)
	// In a new session, ssh has no terminal to prompt on, and is killed together with git.
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	var stdout, stderr limitedBuffer
	command.Dir = dir
	command.Stdout = &stdout
	command.Stderr = &stderr
	command.WaitDelay = time.Second
	err := command.Run()
	switch {
	case ctx.Err() != nil:
		return "", fmt.Errorf("git did not end: %w", context.Cause(ctx))
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("git is not installed")
	case stdout.full:
		return "", errTooLarge
	case err != nil:
		message := strings.Join(strings.Fields(stderr.text.String()), " ")
		return "", fmt.Errorf("git: %.500s", cmp.Or(message, err.Error()))
	}
	return stdout.text.String(), nil
}

var errTooLarge = errors.New("it is far larger than a pack may be")

// limitedBuffer is a buffer that fails once it would exceed maxGitOutput.
type limitedBuffer struct {
	text bytes.Buffer
	full bool
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	b.full = b.text.Len()+len(p) > maxGitOutput
	if b.full {
		return 0, errTooLarge
	}
	return b.text.Write(p)
}
