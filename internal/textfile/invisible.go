package textfile

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/runenames"
)

const softHyphen = '\u00ad'

// Invisible reports whether a character looks like a plain space, or like nothing at all.
func Invisible(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// IndexInvisible returns the index of the first invisible character, or -1. Use it for names, which should have none.
func IndexInvisible(text string) int { return strings.IndexFunc(text, Invisible) }

// IndexStray returns the index of a zero-width character between ASCII characters, or -1. Use it for prose: Persian,
// Thai and emoji need such characters, but only next to non-ASCII ones.
func IndexStray(text string) int {
	hasWords := strings.Contains(text, " ")
	rightToLeft := isRightToLeft(text)
	for i, r := range text {
		zeroWidth := Invisible(r) && !unicode.IsSpace(r)
		hyphenation := hasWords && r == softHyphen
		direction := rightToLeft && strings.ContainsRune(directionMarks, r)
		if !zeroWidth || hyphenation || direction {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(text[:i])
		after, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
		if !isNonASCIIText(before) && !isNonASCIIText(after) {
			return i
		}
	}
	return -1
}

// IndexInWord is IndexStray for one word of code. It also finds unusual spaces, which look like separators but are
// not.
func IndexInWord(word string) int {
	if i := strings.IndexFunc(word, func(r rune) bool { return Invisible(r) && unicode.IsSpace(r) }); i >= 0 {
		return i
	}
	return IndexStray(word)
}

func isNonASCIIText(r rune) bool {
	return r > unicode.MaxASCII && r != utf8.RuneError && !Invisible(r)
}

// Visible returns text as it appears: unusual spaces become plain ones, and zero-width characters are removed.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !Invisible(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return -1
	}, text)
}

// Describe names the character that text begins with, and says what to do about it.
func Describe(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	name := fmt.Sprintf("%U (%s)", r, strings.ToLower(runenames.Name(r)))
	switch {
	case r == utf8.RuneError || r == 0:
		return "has bytes that are not UTF-8 text; save the file as UTF-8"
	case unicode.IsControl(r):
		return fmt.Sprintf("has a control character, %U; delete it", r)
	case unicode.Is(unicode.Bidi_Control, r):
		return "has a control character that cannot be seen, " + name + "; delete it"
	case Invisible(r) && unicode.IsSpace(r):
		return "has a character that cannot be seen, " + name + "; replace it with a plain space"
	case Invisible(r):
		return "has a character that cannot be seen, " + name + "; delete it"
	}
	return fmt.Sprintf("has the character %c, %s, which does not belong there", r, name)
}

// ErrorAt returns an error that names the character at an index of text, with its file and line. The text begins on the
// given line. It returns nil if index is -1.
func ErrorAt(file string, line int, text string, index int) error {
	if index < 0 {
		return nil
	}
	return fmt.Errorf("%s:%d: %s", file, line+strings.Count(text[:index], "\n"), Describe(text[index:]))
}

// CheckEncoding reports the first place where Read or Decode met bytes that are not UTF-8.
func CheckEncoding(file, text string) error {
	return ErrorAt(file, 1, text, strings.IndexRune(text, utf8.RuneError))
}

// CheckControls reports the first control character in a text that begins on the given line of a file. It also decodes
// HTML character references, as Markdown does.
func CheckControls(file string, line int, text string) error {
	for written := range strings.Lines(text) {
		read := strings.ReplaceAll(html.UnescapeString(written), "\n", "")
		if err := ErrorAt(file, line, read, indexControl(read)); err != nil {
			return err
		}
		line++
	}
	return nil
}

// directionMarks are part of ordinary right-to-left prose. Unlike the other bidi controls, they cannot reverse a word.
const directionMarks = "\u200e\u200f\u061c"

func isRightToLeft(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII && unicode.IsLetter(r) && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
	})
}

func indexControl(line string) int {
	rightToLeft := isRightToLeft(line)
	return strings.IndexFunc(line, func(r rune) bool {
		if r == '\t' || rightToLeft && strings.ContainsRune(directionMarks, r) {
			return false
		}
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	})
}
