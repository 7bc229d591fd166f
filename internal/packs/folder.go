package packs

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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
		case entry.IsDir() && !isPackFile(name):
			return fs.SkipDir
		case entry.IsDir() || !isPackFile(name):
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
