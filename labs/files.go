package labs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// HandOutFiles puts the lab's files into root. It overwrites nothing: whatever is in the way of
// a file is renamed first. It returns those new names, relative to root, also after an error.
func (l *Lab) HandOutFiles(root *os.Root) (kept []string, err error) {
	for _, name := range l.Files() {
		text := l.folder.files[path.Join(learnerFiles, name)]
		if obstacle := obstacleTo(root, name, text); obstacle != "" {
			newName, err := moveAside(root, obstacle)
			if err != nil {
				return kept, err
			}
			kept = append(kept, newName)
		}
		if err := CreateFile(root, name, text); err != nil {
			return kept, err
		}
	}
	return kept, nil
}

// obstacleTo names what has to move before a file with this text can be at name, or is empty.
// That is an edited file, or something else where the file or one of its folders belongs.
func obstacleTo(root *os.Root, name, text string) string {
	place := ""
	for part := range strings.SplitSeq(name, "/") {
		place = path.Join(place, part)
		info, err := root.Lstat(place)
		switch {
		case err != nil:
			return "" // Nothing is there, or creating the file will say what is wrong.
		case place != name && info.IsDir():
			continue
		case place != name || !info.Mode().IsRegular() || info.Size() != int64(len(text)):
			return place
		}
	}
	found, err := root.ReadFile(name)
	if err != nil || string(found) != text {
		return name
	}
	return ""
}

// moveAside gives a file a free name beside it. The name has an ending that `kubectl apply -f FOLDER` skips.
func moveAside(root *os.Root, name string) (string, error) {
	for number := 1; ; number++ {
		newName := fmt.Sprintf("%s.edited-%d", name, number)
		_, err := root.Lstat(newName)
		if errors.Is(err, fs.ErrNotExist) {
			return newName, root.Rename(name, newName)
		}
		if err != nil {
			return "", err
		}
	}
}

// CreateFile leaves a file that exists as it is.
func CreateFile(root *os.Root, name, text string) error {
	if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// Save writes the whole lab into dir, as it was when it was loaded.
func (l *Lab) Save(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for name, text := range l.folder.files {
		if err := CreateFile(root, name, text); err != nil {
			return err
		}
	}
	return nil
}
