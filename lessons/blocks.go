package lessons

import (
	"regexp"
	"strings"
)

const fence = "```"

// A block is a run of prose, or one fenced listing with its fences.
type block struct {
	text string
	code bool
}

// blocks cuts Markdown at the fences that begin a line. Joined, they give the text again.
func blocks(markdown string) (all []block) {
	start, offset, code := 0, 0, false
	cut := func(at int) {
		if at > start {
			all = append(all, block{markdown[start:at], code})
		}
		start, code = at, !code
	}
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(line, fence) && !code {
			cut(offset)
		} else if strings.HasPrefix(line, fence) {
			cut(offset + len(line))
		}
		offset += len(line)
	}
	cut(offset)
	return all
}

// A piece is Markdown that is rendered by itself: a listing, an item of a list, or the prose between them.
// Items are apart because Glamour does not indent an item's later lines.
type piece struct {
	block
	offset int    // in the whole text
	marker string // of an item
	tight  bool   // it is an item that follows another
}

var (
	listMarker       = regexp.MustCompile(`^(?:-|\d+\.) `)
	listContinuation = regexp.MustCompile(`^ +\S`)
)

func pieces(markdown string) (all []piece) {
	offset := 0
	for _, b := range blocks(markdown) {
		if b.code {
			all = append(all, piece{block: b, offset: offset})
		} else {
			all = append(all, prosePieces(b.text, offset)...)
		}
		offset += len(b.text)
	}
	return all
}

func prosePieces(prose string, offset int) (all []piece) {
	current, at := piece{offset: offset}, offset
	cut := func(next piece) {
		current.text = prose[current.offset-offset : at-offset]
		all = append(all, current)
		current = next
	}
	for line := range strings.Lines(prose) {
		inList := current.marker != ""
		if marker := listMarker.FindString(line); marker != "" {
			cut(piece{offset: at + len(marker), marker: marker, tight: inList})
		} else if inList && !listContinuation.MatchString(line) {
			cut(piece{offset: at})
		}
		at += len(line)
	}
	cut(piece{})
	return all
}
