// Package roster reads the learners from a file that an instructor exported or wrote, as CSV or .xlsx.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/podschool/podschool/internal/class/protocol"
)

// maxSize leaves room for the grades of the largest class.
const maxSize = 16 << 20

// Options override what is detected from the file. The zero value suits most files.
type Options struct {
	Encoding    string   // of a CSV file with no byte order mark
	Sheet       string   // of a workbook
	HeaderLine  *int     // 0 for a file with no header
	NameColumns []string // by heading or by number
	IDColumns   []string
	GroupColumn string
}

// File is the result of reading a roster: its learners, and the columns that they came from.
type File struct {
	Learners    []protocol.Entry
	NameColumns []string
	IDColumns   []string
	GroupColumn string   // empty if there is none
	Notes       []string // on what was left out
}

func (f *File) note(line int, format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf("Line %d: %s.", line, fmt.Sprintf(format, args...)))
}

// Read reads a roster. It detects the format from the content, and ignores the extension.
func Read(path string, o Options) (File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return File{}, err
	case !info.Mode().IsRegular():
		return File{}, errors.New("it is not a plain file")
	case info.Size() > maxSize:
		return File{}, fmt.Errorf("it is larger than the limit of %d MiB; keep only the learners' names and ids", maxSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	return parse(data, o)
}

func parse(data []byte, o Options) (File, error) {
	s, err := readSheet(data, o)
	if err != nil {
		return File{}, err
	}
	t, err := newTable(s, o)
	if err != nil {
		return File{}, err
	}
	file := File{NameColumns: t.labels(t.names), IDColumns: t.labels(t.ids)}
	if err := t.learners(&file); err != nil {
		return File{}, err
	}
	if t.group >= 0 {
		file.GroupColumn = t.label(t.group)
		splitGroups(file.Learners)
	}
	if len(file.Learners) == 0 || len(file.Learners) > protocol.MaxSeats {
		return File{}, fmt.Errorf("it lists %d learners, and a roster has from 1 to %d", len(file.Learners), protocol.MaxSeats)
	}
	return file, nil
}

func readSheet(data []byte, o Options) (sheet, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, o.Sheet)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return sheet{}, errors.New("it is a workbook in Excel's old format, or has a password; save it as .xlsx with no password, or as CSV")
	case o.Sheet != "":
		return sheet{}, errors.New("it is no workbook, and so has no sheets; leave --sheet out")
	}
	encoding, err := htmlindex.Get(cmp.Or(o.Encoding, "utf-8"))
	if err != nil {
		return sheet{}, fmt.Errorf("there is no encoding %q; try windows-1252", o.Encoding)
	}
	return readCSV(data, encoding)
}
