// Package textfile reads text as editors on any system save it.
package textfile

import (
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the limit on one file, in bytes.
const MaxSize = 1 << 20

// Read returns a file as UTF-8, with no byte order mark and with Unix line ends.
func Read(fsys fs.FS, name string) (string, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a plain file", name)
	case info.Size() > MaxSize:
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", name, MaxSize>>20)
	}
	raw, err := fs.ReadFile(fsys, name)
	if err != nil {
		return "", err
	}
	return Decode(raw)
}

// Decode is Read, for bytes that come from elsewhere.
func Decode(raw []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), err
}
