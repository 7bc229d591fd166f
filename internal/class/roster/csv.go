package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readCSV reads text with any of the usual separators. Blackboard's ".xls" is such a file, in UTF-16 and with tabs.
func readCSV(data []byte, assumed encoding.Encoding) (sheet, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(assumed.NewDecoder()), data)
	if err != nil {
		return sheet{}, err
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(decoded))
	if before, _, found := strings.Cut(text, "\x00"); found {
		return sheet{}, fmt.Errorf("line %d has a NUL byte; export the file again or, if it is UTF-16, add --encoding utf-16le", 1+strings.Count(before, "\n"))
	}
	if before, _, found := strings.Cut(text, string(utf8.RuneError)); found {
		return sheet{}, fmt.Errorf(`line %d is not UTF-8; save it as "CSV UTF-8", or name its encoding, as in --encoding windows-1252`, 1+strings.Count(before, "\n"))
	}
	separator := separatorOf(text)
	s, badQuotes, err := split(text, separator, maxRows+1)
	if err != nil {
		return s, err
	}
	// Bad quotes are harmless in a title above the header, but a learner's row must never be skipped silently.
	h, _ := findHeader(s.top())
	for _, bad := range badQuotes {
		if bad.StartLine > h.line || bad.Line > bad.StartLine {
			return s, fmt.Errorf("line %d has a quotation mark that does not close at the end of its cell; fix the quotes there", bad.StartLine)
		}
	}
	return s, nil
}

// separatorOf picks the one that gives the most known headings, and then the most cells in rows of one length.
func separatorOf(text string) rune {
	best := '\t'
	var bestHeadings, bestCells int
	for _, separator := range "\t;,|" { // With one column, the tab leaves "Lovelace, Ada" whole.
		s, _, _ := split(text, separator, topRows) // An error comes again when the whole text is read.
		_, headings := findHeader(s.rows)
		rowsOfLength := map[int]int{}
		cells := 0
		for _, r := range s.rows {
			rowsOfLength[len(r.cells)]++
			cells = max(cells, rowsOfLength[len(r.cells)]*(len(r.cells)-1))
		}
		if headings > bestHeadings || headings == bestHeadings && cells > bestCells {
			best = separator
			bestHeadings = headings
			bestCells = cells
		}
	}
	return best
}

// split parses at most the given number of rows. Rows with malformed quotes are returned separately.
func split(text string, separator rune, rows int) (s sheet, badQuotes []*csv.ParseError, err error) {
	reader := newReader(text, separator)
	for len(s.rows)+len(badQuotes) < rows {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		bad, malformed := errors.AsType[*csv.ParseError](err)
		line := 0
		switch {
		case !malformed:
			line, _ = reader.FieldPos(0)
		case errors.Is(err, csv.ErrBareQuote):
			// Robert "Bob" Smith, or ="007". Only this row is read loosely, so that an open quote cannot swallow others.
			loose := newReader(text[start:reader.InputOffset()], separator)
			loose.LazyQuotes = true
			cells, _ = loose.Read() // With lazy quotes, any text is a row.
			line = bad.StartLine
		default:
			badQuotes = append(badQuotes, bad)
			continue
		}
		if err := s.add(line, cells); err != nil {
			return s, nil, err
		}
	}
	return s, badQuotes, nil
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}
