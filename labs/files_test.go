package labs

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestHandOutFilesKeepsWhateverIsInTheWay(t *testing.T) {
	const original, own = "kind: Deployment\n", "kind: DaemonSet \n" // of one length
	lab := Playground(PlaygroundSpec{Files: map[string]string{"release/web.yaml": original}})
	write := func(t *testing.T, path, text string) {
		t.Helper()
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		name   string
		before map[string]string
		kept   []string
		after  map[string]string
	}{
		{name: "an empty folder"},
		{name: "an untouched file", before: map[string]string{"release/web.yaml": original}},
		{
			name:   "a file of the learner's own",
			before: map[string]string{"release/mine.yaml": own},
			after:  map[string]string{"release/mine.yaml": own},
		},
		{
			name:   "an edited file",
			before: map[string]string{"release/web.yaml": own},
			kept:   []string{"release/web.yaml.edited-1"},
			after:  map[string]string{"release/web.yaml.edited-1": own},
		},
		{
			name:   "a second edit",
			before: map[string]string{"release/web.yaml": "second", "release/web.yaml.edited-1": "first"},
			kept:   []string{"release/web.yaml.edited-2"},
			after:  map[string]string{"release/web.yaml.edited-1": "first", "release/web.yaml.edited-2": "second"},
		},
		{
			name:   "a folder in the file's place",
			before: map[string]string{"release/web.yaml/notes": own},
			kept:   []string{"release/web.yaml.edited-1"},
			after:  map[string]string{"release/web.yaml.edited-1/notes": own},
		},
		{
			name:   "a file in the folder's place",
			before: map[string]string{"release": own},
			kept:   []string{"release.edited-1"},
			after:  map[string]string{"release.edited-1": own},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			for name, text := range c.before {
				write(t, filepath.Join(dir, name), text)
			}
			kept, err := lab.HandOutFiles(openRoot(t, dir))
			if err != nil || !slices.Equal(kept, c.kept) {
				t.Errorf("kept %q, %v; want %q", kept, err, c.kept)
			}
			expectFile(t, filepath.Join(dir, "release/web.yaml"), original)
			for name, text := range c.after {
				expectFile(t, filepath.Join(dir, name), text)
			}
		})
	}

	for _, link := range []string{"release", "release/web.yaml"} {
		t.Run("a link at "+link, func(t *testing.T) {
			dir, elsewhere := t.TempDir(), t.TempDir()
			write(t, filepath.Join(elsewhere, "release/web.yaml"), own)
			write(t, filepath.Join(dir, filepath.Dir(link), "notes"), "")
			if err := os.Symlink(filepath.Join(elsewhere, link), filepath.Join(dir, link)); err != nil {
				t.Fatal(err)
			}
			kept, err := lab.HandOutFiles(openRoot(t, dir))
			if err != nil || !slices.Equal(kept, []string{link + ".edited-1"}) {
				t.Errorf("kept %q, %v", kept, err)
			}
			expectFile(t, filepath.Join(dir, "release/web.yaml"), original)
			expectFile(t, filepath.Join(elsewhere, "release/web.yaml"), own)
		})
	}
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if err != nil || string(got) != want {
		t.Errorf("%s has %q, %v; want %q", path, got, err, want)
	}
}

func openRoot(t *testing.T, dir string) *os.Root {
	t.Helper()
	root, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	return root
}
