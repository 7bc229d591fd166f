// Package plain keeps text from a cluster or a file from acting on a terminal.
package plain

import (
	"strings"
	"unicode"
)

// Text replaces every control character but the line end and the tab.
func Text(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Line is Text on one line, so that it cannot pose as more of the output around it.
func Line(text string) string { return Text(strings.Join(strings.Fields(text), " ")) }
