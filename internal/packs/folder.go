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

// FromFolder checks the pack in dir. Its labs are known by their paths, as any lab from a folder is.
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
	in := newIntake()
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && !belongs(name):
			return fs.SkipDir
		case entry.IsDir() || !belongs(name):
			return nil
		}
		return in.takeFromAuthor(name, entry.Type(), func() (io.ReadCloser, error) { return root.Open(name) })
	})
	if err != nil {
		return Pack{}, err
	}
	p, err := loadChecked(in.content, location{dir, in.labDirs})
	p.Source = dir
	return p, err
}
