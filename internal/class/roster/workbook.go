package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/podschool/podschool/internal/class/protocol"
)

const maxUnzipped = 64 << 20

var errNoWorkbook = errors.New("it is no .xlsx workbook, or is damaged; export it again, as .xlsx or CSV")

// readWorkbook returns the sheet of that name or, with no name, the one that has a roster.
func readWorkbook(data []byte, name string) (sheet, error) {
	if err := checkArchive(data); err != nil {
		return sheet{}, err
	}
	sheets, err := readSheets(data, name)
	if err != nil {
		return sheet{}, err
	}
	withHeader := slices.DeleteFunc(slices.Clone(sheets), func(s sheet) bool {
		_, headings := findHeader(s.top())
		return headings < 2 // One alone may be the title of a sheet of notes.
	})
	switch {
	case len(sheets) == 0:
		return sheet{}, nil
	case len(sheets) == 1:
		return sheets[0], nil
	case len(withHeader) == 1:
		return withHeader[0], nil
	}
	var names []string
	for _, s := range sheets {
		names = append(names, s.name)
	}
	return sheet{}, fmt.Errorf("it has the sheets %s; name the one with the learners, with --sheet", quoted(names))
}

// checkArchive decompresses every entry and discards it, to detect damage and zip bombs.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNoWorkbook
	}
	left := uint64(maxUnzipped)
	for _, file := range archive.File {
		if file.UncompressedSize64 > left {
			return fmt.Errorf("it unpacks to more than the limit of %d MiB; save the learners' sheet as CSV", maxUnzipped>>20)
		}
		left -= file.UncompressedSize64
		content, err := file.Open()
		if err != nil {
			return errNoWorkbook
		}
		_, err = io.Copy(io.Discard, content) // The reader fails at the first byte past the stated size.
		closeErr := content.Close()
		if err != nil || closeErr != nil {
			return errNoWorkbook
		}
	}
	return nil
}

// readSheets returns the named sheet, or else all that are neither hidden nor empty.
func readSheets(data []byte, name string) (sheets []sheet, err error) {
	defer func() {
		if recover() != nil { // excelize panics on an out-of-range index in a damaged file.
			err = errNoWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit:    maxUnzipped,
		UnzipXMLSizeLimit: maxUnzipped,
	})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errNoWorkbook
	}
	defer book.Close()
	names := book.GetSheetList()
	if name != "" {
		at := slices.IndexFunc(names, func(other string) bool { return protocol.Fold(other) == protocol.Fold(name) })
		if at < 0 {
			return nil, fmt.Errorf("it has no sheet %q; give --sheet one of %s", name, quoted(names))
		}
		names = names[at : at+1]
	}
	cells := 0
	for _, each := range names {
		visible, err := book.GetSheetVisible(each)
		if err != nil || !visible && name == "" {
			continue
		}
		s := sheet{name: each, cells: cells} // The limit is for all sheets together.
		if err := s.load(book); err != nil {
			return nil, err
		}
		cells = s.cells
		if len(s.rows) > 0 {
			sheets = append(sheets, s)
		}
	}
	return sheets, nil
}

// load reads each cell as the spreadsheet displays it, which keeps leading zeros. For a number displayed in scientific
// notation, it reads the stored value.
func (s *sheet) load(book *excelize.File) error {
	shown, err := book.Rows(s.name)
	if err != nil {
		return errNoWorkbook
	}
	defer shown.Close()
	stored, err := book.Rows(s.name)
	if err != nil {
		return errNoWorkbook
	}
	defer stored.Close()
	for line := 1; shown.Next() && stored.Next(); line++ {
		if line > excelize.TotalRows {
			return errNoWorkbook
		}
		cells, shownErr := shown.Columns()
		raw, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		if shownErr != nil || storedErr != nil {
			return errNoWorkbook
		}
		for i := range min(len(cells), len(raw)) {
			if cells[i] != raw[i] && scientific.MatchString(cells[i]) {
				cells[i] = raw[i]
			}
		}
		if err := s.add(line, cells); err != nil {
			return err
		}
	}
	return nil
}

func quoted(names []string) string {
	var all []string
	for _, name := range names {
		all = append(all, fmt.Sprintf("%q", name))
	}
	return protocol.Clip(strings.Join(all, ", "), protocol.MaxText)
}
