package packs

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"

	"github.com/podschool/podschool/labs"
)

// fromZipFile checks a pack that its author has zipped, with or without the folder around it.
func fromZipFile(name string) (Pack, error) {
	file, err := os.Open(name)
	if err != nil {
		return Pack{}, err
	}
	defer file.Close()
	archive, err := io.ReadAll(io.LimitReader(file, MaxArchive+1))
	if err != nil {
		return Pack{}, err
	}
	reader, err := openZip(archive)
	if errors.Is(err, zip.ErrFormat) {
		return Pack{}, fmt.Errorf("%s is not a zip file; name a pack's folder, a zip of it, or a git URL", name)
	}
	if err != nil {
		return Pack{}, err
	}
	c, err := zippedContent(reader.File)
	if err != nil {
		return Pack{}, err
	}
	p, err := loadChecked(c, location{})
	p.Source = name
	return p, err
}

func zippedContent(files []*zip.File) (content, error) {
	var roots []string
	for _, file := range files {
		// Windows PowerShell writes backslashes, and tar begins each name with a dot.
		file.Name = strings.TrimPrefix(strings.ReplaceAll(file.Name, `\`, "/"), "./")
		dir, base := path.Split(file.Name)
		if strings.EqualFold(base, manifestName) && !labs.IsJunk(file.Name) {
			roots = append(roots, dir)
		}
	}
	if len(roots) != 1 {
		return nil, fmt.Errorf("its zip file has %d files called %s; zip one pack's folder", len(roots), manifestName)
	}
	collected := newCollector()
	for _, file := range files {
		name, inside := strings.CutPrefix(file.Name, roots[0])
		if !inside || !IsPackFile(name) || file.Mode().IsDir() {
			continue
		}
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return nil, errors.New("its zip file has a password; unpack it, and name the folder")
		}
		if err := collected.addFromAuthor(name, file.Mode(), file.Open); err != nil {
			return nil, err
		}
	}
	return collected.content, nil
}
