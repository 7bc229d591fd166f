package labs

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/lessons"
)

const (
	maxEntries = 500
	maxBytes   = 16 << 20

	// learnerFiles is the folder of a lab that the learner gets a copy of.
	learnerFiles = "files"
)

// A folder is a lab's files as they were when it was loaded, so that what is hashed is what runs.
type folder struct {
	dir   string
	files map[string]string
}

// readFolder stores each file under its normalized name.
func readFolder(fsys fs.FS, dir string, normalize func(name string) string) (folder, error) {
	f := folder{dir: dir, files: map[string]string{}}
	top, _ := fs.ReadDir(fsys, ".") // A folder that cannot be read has no manifest.
	if !slices.ContainsFunc(top, func(entry fs.DirEntry) bool { return normalize(entry.Name()) == manifestName }) {
		return f, fmt.Errorf("%s is not a lab's folder: it has no %s", dir, manifestName)
	}
	entries := 0
	size := 0
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name != "." && IsJunk(name) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if entry.Type()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link; put the file itself there", name)
		}
		normalized := normalize(name)
		if _, twice := f.files[normalized]; twice {
			return fmt.Errorf("%s is there twice, in different letter case; remove one", normalized)
		}
		if !entry.IsDir() {
			f.files[normalized], err = textfile.Read(fsys, name)
		}
		entries++
		size += len(f.files[normalized])
		if entries > maxEntries || size > maxBytes {
			return fmt.Errorf("a lab may hold %d files and %d MiB", maxEntries, maxBytes>>20)
		}
		return err
	})
	if err != nil {
		return f, fmt.Errorf("%s: %w", dir, err)
	}
	return f, nil
}

func (f folder) path(name string) string { return path.Join(f.dir, name) }

func (f folder) requireMarkdown(name string) error {
	if strings.TrimSpace(f.files[name]) == "" {
		return fmt.Errorf("%s is missing or empty", f.path(name))
	}
	return lessons.CheckMarkdown(f.path(name), f.files[name])
}

// contains is true if a file or a folder matches name, which may be a glob.
func (f folder) contains(name string) bool {
	for file := range f.files {
		for ; file != "."; file = path.Dir(file) {
			matches, _ := path.Match(name, file) // A name that is not a valid glob can still be equal.
			if matches || file == name {
				return true
			}
		}
	}
	return false
}

// under lists the files in dir and below it, in order.
func (f folder) under(dir string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f.files)), func(name string) bool { return !strings.HasPrefix(name, dir+"/") })
}

func (f folder) hash(pack Pack, names []string) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q%q", pack.Name, pack.Images)
	for _, name := range names {
		fmt.Fprintf(hash, "%q%q", name, f.files[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// extract writes the content of dir into target, which is a new folder.
func (f folder) extract(dir, target string) error {
	if err := os.MkdirAll(target, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(target)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range f.under(dir) {
		if err := CreateFile(root, strings.TrimPrefix(name, dir+"/"), f.files[name]); err != nil {
			return err
		}
	}
	return nil
}

// Files names what HandOutFiles writes, relative to its root.
func (l *Lab) Files() []string {
	var names []string
	for _, name := range l.folder.under(learnerFiles) {
		names = append(names, strings.TrimPrefix(name, learnerFiles+"/"))
	}
	return names
}
