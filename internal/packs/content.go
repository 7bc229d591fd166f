package packs

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/labs"
)

const (
	maxFiles    = 2000
	maxFileSize = 256 << 10
	maxSize     = 8 << 20
	maxPath     = 200
)

// content is a pack's files by their paths, as UTF-8 with Unix line ends, wherever they were saved.
type content map[string]string

func (c content) names() []string { return slices.Sorted(maps.Keys(c)) }

func (c content) digest() string {
	hash := sha256.New()
	for _, name := range c.names() {
		fmt.Fprintf(hash, "%s\x00%d\x00%s", name, len(c[name]), c[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

var (
	chapterFolder = regexp.MustCompile(`^[0-9][0-9]-`)
	chapterFiles  = strings.Fields("chapter.toml chapter.md questions.toml interview.toml")
	// labPath splits a path into a lab's folder and the rest.
	labPath = regexp.MustCompile(`(?i)^([^/]+/labs/[^/]+)/(.+)$`)
	// portablePath means the same to every file system, and nothing to a shell.
	portablePath = regexp.MustCompile(`^\w[\w.-]*(/\w[\w.-]*)*$`)
)

// belongs leaves out a repository's other files, and what editors and file managers drop.
func belongs(name string) bool { return isInPack(standardPath(name)) && !labs.IsLitter(name) }

func isInPack(name string) bool { return name == manifestName || chapterFolder.MatchString(name) }

// standardPath spells a path as the format does. On Windows and macOS, the pack's author had no need to.
func standardPath(name string) string {
	if inLab := labPath.FindStringSubmatch(name); inLab != nil {
		return strings.ToLower(inLab[1]) + "/" + labs.StandardPath(inLab[2])
	}
	chapter, file, _ := strings.Cut(name, "/")
	if file == "" || slices.Contains(chapterFiles, strings.ToLower(file)) {
		return strings.ToLower(name)
	}
	return strings.ToLower(chapter) + "/" + file
}

// An intake is the one way into a pack, for the files of a folder, an archive or a commit.
type intake struct {
	content content
	size    int
	labDirs map[string]string // as the author spelled them, by their standard spelling
}

func newIntake() *intake { return &intake{content: content{}, labDirs: map[string]string{}} }

// takeFromAuthor is take, for a file whose name may be in any letter case.
func (in *intake) takeFromAuthor(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	if inLab := labPath.FindStringSubmatch(name); inLab != nil {
		in.labDirs[strings.ToLower(inLab[1])] = inLab[1]
	}
	return in.take(standardPath(name), mode, open)
}

func (in *intake) take(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	_, twice := in.content[name]
	switch {
	case len(name) > maxPath || !portablePath.MatchString(name):
		return fmt.Errorf("%.200q: a path may have %d letters, digits, dots, hyphens and underscores, and stays inside the pack; rename it", name, maxPath)
	case !mode.IsRegular():
		return fmt.Errorf("%s is a link, a submodule or a device; put a plain file there", name)
	case twice:
		return fmt.Errorf("%s is there twice, perhaps in different letter case; remove one", name)
	}
	file, err := open()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	text, err := textfile.Decode(raw)
	if max(len(raw), len(text)) > maxFileSize {
		return fmt.Errorf("%s is larger than the limit of %d KiB; split it", name, maxFileSize>>10)
	}
	// A second byte order mark would go on the next reading, and change the digest.
	in.content[name] = strings.TrimLeft(text, "\ufeff")
	in.size += len(text)
	if in.size > maxSize || len(in.content) > maxFiles {
		return fmt.Errorf("a pack may hold %d files and %d MiB; split it in two", maxFiles, maxSize>>20)
	}
	return err
}
