package packs

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func runGit(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := exec.Command("git", append([]string{"-C", dir, "-c", "user.name=A", "-c", "user.email=a@example.test"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func commitAll(t *testing.T, dir string) string {
	t.Helper()
	runGit(t, dir, "init", "--quiet")
	runGit(t, dir, "add", "--all")
	runGit(t, dir, "commit", "--quiet", "--message=Change")
	return runGit(t, dir, "rev-parse", "HEAD")
}

func TestAPackFromGitIsPinnedUntilAnUpdate(t *testing.T) {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	folder, store := scaffolded(t), Store(t.TempDir())
	url, first := "file://"+folder.Source, commitAll(t, folder.Source)
	p, err := Fetch(t.Context(), url, "")
	must(t, err)
	must(t, store.Add(p))

	write(t, folder.Source, labDir+"brief.md", "Reworded.")
	second := commitAll(t, folder.Source)
	p, err = Fetch(t.Context(), url, "")
	must(t, err)
	refused(t, store.Add(p), "pack update acme")
	if p, err := store.Get("acme"); p.Commit != first || p.Digest != folder.Digest {
		t.Errorf("it is at %s: %v", p.Commit, err)
	}
	for _, step := range []struct {
		ref, commit string
		moved       bool
	}{{"", second, true}, {first[:10], first, true}, {"", first, false}} {
		if p, moved, err := store.Update(t.Context(), "acme", step.ref); p.Commit != step.commit || moved != step.moved {
			t.Errorf("%+v: got %s, %v, %v", step, p.Commit, moved, err)
		}
	}

	must(t, os.Symlink("..", filepath.Join(folder.Source, labDir, "files")))
	commitAll(t, folder.Source)
	for ref, want := range map[string]string{"HEAD": "files is a link", "nowhere": "has no commit nowhere", "--help": "is not the name"} {
		_, _, err = store.Update(t.Context(), "acme", ref)
		refused(t, err, want)
	}
	if p, err := store.Get("acme"); p.Commit != first {
		t.Errorf("failed updates left it at %s: %v", p.Commit, err)
	}
}

func TestGitRunsNoHookFilterOrTransportProgram(t *testing.T) {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	folder, dir := scaffolded(t), t.TempDir()
	write(t, folder.Source, ".gitattributes", "* filter=mark\n")
	commitAll(t, folder.Source)
	hook, mark := filepath.Join(dir, "reference-transaction"), filepath.Join(dir, "ran")
	must(t, os.WriteFile(hook, []byte("#!/bin/sh\ntouch "+mark+"\n"), 0o700))
	write(t, dir, "config", "[core]\nhooksPath="+dir+"\n[filter \"mark\"]\nsmudge="+hook+"\n[protocol]\nallow=always\n[url \"ext::"+hook+" \"]\ninsteadOf=file:///aliased\n")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(dir, "config"))
	if p, err := Fetch(t.Context(), folder.Source, "HEAD"); p.Digest != folder.Digest || err != nil {
		t.Errorf("got %s, %v", p.Digest, err)
	}
	for source, want := range map[string]string{
		"ext::" + hook: "a git URL is", "--upload-pack=a:b": "a git URL is", "file:///aliased": "not allowed",
	} {
		_, err := Fetch(t.Context(), source, "")
		refused(t, err, want)
	}
	if _, err := os.Stat(mark); err == nil {
		t.Error("git ran a program")
	}
}

func TestACloneHasASizeLimit(t *testing.T) {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	folder := scaffolded(t)
	noise := make([]byte, 2<<20) // It does not compress.
	_, _ = rand.Read(noise)
	write(t, folder.Source, "video", string(noise))
	commitAll(t, folder.Source)
	refused(t, repository(t.TempDir()).clone(t.Context(), folder.Source, true, 1<<20), "limit of 1 MiB")
	must(t, repository(t.TempDir()).clone(t.Context(), folder.Source, true, 3<<20))
}

func TestACloneIsEndedWhileItGrows(t *testing.T) {
	// This git writes too much, and then never ends.
	bin := t.TempDir()
	must(t, os.WriteFile(filepath.Join(bin, "git"), []byte("#!/bin/sh\nhead -c 2000000 /dev/zero >pack\nexec tail -f /dev/null\n"), 0o700))
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	refused(t, repository(t.TempDir()).clone(t.Context(), "source", true, 1<<20), "limit of 1 MiB")
}
