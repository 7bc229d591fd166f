package lessons

import "strings"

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
