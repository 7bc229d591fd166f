package convert

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/jsonfile"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/labs"
)

const (
	// recordFile is hidden, and so no part of the pack.
	recordFile   = ".podschool-generated.json"
	recordFormat = 1
)

// A record says what the last run wrote, so that the next can tell what the author has changed since.
type record struct {
	Format  int               `json:"format"`
	Digests map[string]string `json:"digests"` // by file
	App     string            `json:"app"`     // the text of teamapp.File
}

// A folder is where the pack goes.
type folder struct {
	dir   string
	last  record
	files map[string]string // as they are now
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func (f folder) isPack() bool { return f.last.Format != 0 }

// openFolder takes a folder that is new or empty, or that has a pack from an earlier run.
func openFolder(dir string) (folder, error) {
	f := folder{dir: dir}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return f, err
	}
	f.last, err = jsonfile.Read[record](filepath.Join(dir, recordFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !labs.IsJunk(entry.Name()) }) {
			return f, fmt.Errorf("%s has files that `pack new --from` did not write; name a new folder", dir)
		}
	case err != nil || f.last.Format != recordFormat:
		return f, fmt.Errorf("%s is damaged, or from a newer podschool; upgrade, or name a new folder", filepath.Join(dir, recordFile))
	}
	f.files, err = f.read()
	return f, err
}

// merge takes each generated file that the author has not edited or deleted, and lists those that they have.
func (f folder) merge(generated map[string]string) (files map[string]string, kept []string) {
	files = maps.Clone(f.files)
	for name, last := range f.last.Digests {
		if _, stays := generated[name]; !stays && digest(files[name]) == last {
			delete(files, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(generated)) {
		own, exists := files[name]
		last, wasGenerated := f.last.Digests[name]
		switch {
		case !exists && !wasGenerated, digest(own) == last, own == generated[name]:
			files[name] = generated[name]
		case name == teamapp.File && exists:
			files[name] = mergeLines(f.last.App, generated[name], own)
		default:
			kept = append(kept, name)
		}
	}
	return files, kept
}

// update writes what merge gives, if that is a sound pack.
func (f folder) update(generated map[string]string) (pack packs.Pack, kept []string, err error) {
	files, kept := f.merge(generated)
	if _, err := packs.FromFiles(files); err != nil {
		return pack, nil, fmt.Errorf("the pack would not load: %w", err)
	}
	next := record{Format: recordFormat, Digests: map[string]string{}, App: generated[teamapp.File]}
	for name, text := range generated {
		next.Digests[name] = digest(text)
	}
	if err := f.write(files, next); err != nil {
		return pack, nil, err
	}
	pack, err = packs.FromFolder(f.dir)
	return pack, kept, err
}

// read has the files as a pack reads them, so that a checkout with other line ends counts as no edit.
func (f folder) read() (map[string]string, error) {
	files := map[string]string{}
	if !f.isPack() {
		return files, nil
	}
	fsys := os.DirFS(f.dir)
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case !packs.IsPackFile(name) && entry.IsDir():
			return fs.SkipDir
		case packs.IsPackFile(name) && !entry.IsDir():
			files[name], err = textfile.Read(fsys, name)
		}
		return err
	})
	return files, err
}

func (f folder) write(after map[string]string, next record) error {
	if err := os.MkdirAll(f.dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for name := range f.files {
		if _, stays := after[name]; !stays {
			err = errors.Join(err, root.Remove(name))
		}
	}
	for name, text := range after {
		if old, existed := f.files[name]; !existed || old != text {
			err = errors.Join(err, root.MkdirAll(filepath.Dir(name), 0o777), root.WriteFile(name, []byte(text), 0o666))
		}
	}
	return errors.Join(err, jsonfile.Write(filepath.Join(f.dir, recordFile), next))
}

// mergeLines makes in the author's text the changes between two generated ones. Each call has a line of its own.
func mergeLines(last, next, own string) string {
	const opening = "calls = ["
	has := func(text, line string) bool {
		return slices.ContainsFunc(strings.Split(text, "\n"), func(other string) bool { return strings.TrimSpace(other) == strings.TrimSpace(line) })
	}
	isCall := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "{") }
	var merged strings.Builder
	for line := range strings.Lines(own) {
		if isCall(line) && has(last, line) && !has(next, line) {
			continue
		}
		merged.WriteString(line)
		if strings.TrimSpace(line) != opening {
			continue
		}
		for added := range strings.Lines(next) {
			if isCall(added) && !has(last, added) && !has(own, added) {
				merged.WriteString(added)
			}
		}
	}
	return merged.String()
}
