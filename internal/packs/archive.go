package packs

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/podschool/podschool/internal/plain"
)

// MaxArchive is the limit on an archive, in bytes. Any pack that loads fits in it.
const MaxArchive = 10 << 20

const maxSource = 2000

// FromArchive loads a pack that a class sent. It unpacks nothing to disk, and source is only a label. It skips Check,
// since the recipient cannot fix a broken lab, and can still use the others.
func FromArchive(archive []byte, source string) (Pack, error) {
	if len(source) > maxSource || plain.Text(source) != source || strings.Contains(source, "\n") {
		return Pack{}, fmt.Errorf("a pack's source must be one line of plain text, of %d bytes at most", maxSource)
	}
	c, err := unzip(archive)
	if err != nil {
		return Pack{}, err
	}
	p, err := load(c, location{})
	p.Source = source
	p.handed = true
	return p, err
}

func openZip(archive []byte) (*zip.Reader, error) {
	if len(archive) > MaxArchive {
		return nil, fmt.Errorf("its archive is larger than the limit of %d MiB", MaxArchive>>20)
	}
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, fmt.Errorf("its archive is damaged: %w", err)
	}
	return reader, nil
}

// unzip reads the output of Pack.Archive. It does not normalize names, since that would change the digest.
func unzip(archive []byte) (content, error) {
	reader, err := openZip(archive)
	if err != nil {
		return nil, err
	}
	collected := newCollector()
	for _, file := range reader.File {
		// podschool never writes such a file, so reject the archive instead of skipping the file.
		if !isInPack(file.Name) || strings.Contains(file.Name, "/.") {
			return nil, fmt.Errorf("its archive holds %.200q, which is no part of a pack", file.Name)
		}
		if err := collected.add(file.Name, file.Mode(), file.Open); err != nil {
			return nil, err
		}
	}
	return collected.content, nil
}

// zip returns the content as a zip archive, and as a file system. The archive is not compressed, since every command
// reads it.
func (c content) zip() ([]byte, fs.FS, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range c.names() {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, nil, err
		}
		if _, err := io.WriteString(file, c[name]); err != nil {
			return nil, nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, nil, err
	}
	reader, err := zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	return archive.Bytes(), reader, err
}
