package tools

import (
	"context"
	"regexp"
	"strconv"
	"strings"
)

// echo reads its own flags, since it prints what it does not know.
func echo(_ context.Context, c *call) error {
	words := c.Args[1:]
	ending := "\n"
	escapes := false
	for ; len(words) > 0 && isEchoFlag(words[0]); words = words[1:] {
		for _, letter := range words[0][1:] {
			if letter == 'n' {
				ending = ""
			} else {
				escapes = letter == 'e'
			}
		}
	}
	text := strings.Join(words, " ") + ending
	if escapes {
		text = unescape(text)
	}
	return c.print(text)
}

func isEchoFlag(word string) bool {
	return len(word) > 1 && word[0] == '-' && strings.Trim(word[1:], "neE") == ""
}

func unescape(text string) string {
	const (
		letters  = `abefnrtv\`
		meanings = "\a\b\x1b\f\n\r\t\v\\"
	)
	escape := regexp.MustCompile(`(?s)\\(c.*|[abefnrtv\\]|x[[:xdigit:]]{1,2}|0?[0-7]{1,3})`)
	return escape.ReplaceAllStringFunc(text, func(match string) string {
		digits := match[1:]
		base := 8
		switch letter := strings.IndexByte(letters, match[1]); {
		case letter >= 0:
			return meanings[letter : letter+1]
		case match[1] == 'c':
			return ""
		case match[1] == 'x':
			digits = match[2:]
			base = 16
		}
		code, _ := strconv.ParseUint(digits, base, 16) // The pattern lets only digits through.
		return string([]byte{byte(code)})
	})
}
