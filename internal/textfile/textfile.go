// Package textfile reads text files from any editor or operating system, and finds invisible characters in them.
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

// Decode converts bytes to text in the same way as Read.
func Decode(raw []byte) (string, error) {
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	text, _, err := transform.String(decoder, string(raw))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), err
}
