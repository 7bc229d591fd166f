package packs

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// IsFolder reports whether dir is meant as a pack.
func IsFolder(dir string) bool {
	entries, _ := os.ReadDir(dir) // What cannot be read is no pack.
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return standardPath(entry.Name()) == manifestName })
}

// FromFolder loads and checks the pack in dir. Its labs are identified by their paths, like any lab from a folder.
func FromFolder(dir string) (Pack, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Pack{}, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Pack{}, err
	}
	defer root.Close()
	collected := newCollector()
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && !IsPackFile(name):
			return fs.SkipDir
		case entry.IsDir() || !IsPackFile(name):
			return nil
		}
		return collected.addFromAuthor(name, entry.Type(), func() (io.ReadCloser, error) { return root.Open(name) })
	})
	if err != nil {
		return Pack{}, err
	}
	p, err := loadChecked(collected.content, location{root: dir, labDirs: collected.labDirs})
	p.Source = dir
	return p, err
}

// FromFiles loads and checks a pack that is only in memory.
func FromFiles(files map[string]string) (Pack, error) {
	collected := newCollector()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(files[name])), nil }
		if err := collected.addFromAuthor(name, 0, open); err != nil {
			return Pack{}, err
		}
	}
	return loadChecked(collected.content, location{})
}
