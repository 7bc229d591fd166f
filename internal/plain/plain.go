// Package plain removes control characters from untrusted text, so that it is safe to print on a terminal.
package plain

import (
	"fmt"
	"regexp"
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

var style = regexp.MustCompile(`\x1b\[[0-9;:]{0,64}m`)

// Styled is like Text, but keeps colour and style sequences. It resets the style at the end of each line.
func Styled(text string) string {
	var kept strings.Builder
	from := 0
	for _, at := range style.FindAllStringIndex(text, -1) {
		kept.WriteString(Text(text[from:at[0]]))
		kept.WriteString(text[at[0]:at[1]])
		from = at[1]
	}
	kept.WriteString(Text(text[from:]))
	const reset = "\x1b[m"
	return strings.ReplaceAll(kept.String(), "\n", reset+"\n") + reset
}

// JSON escapes the control characters that encoding/json leaves as they are. The value stays the same.
func JSON(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// Line is like Text, but also joins the lines, so that the text cannot imitate the output around it.
func Line(text string) string { return Text(strings.Join(strings.Fields(text), " ")) }
