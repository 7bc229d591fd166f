package lessons

import (
	"regexp"
	"strings"

	"charm.land/glamour/v2"
	"charm.land/glamour/v2/styles"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/plain"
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

// Render colours Markdown and wraps its prose to width. Listings are never
// wrapped, since that would spoil a diagram or a copied command.
func Render(markdown string, width int, darkBackground bool) (string, error) {
	var parts []string
	for _, b := range blocks(plain.Text(markdown)) {
		rendered, err := b.render(width, darkBackground)
		if err != nil {
			return "", err
		}
		if rendered != "" {
			parts = append(parts, rendered)
		}
	}
	return strings.Join(parts, "\n\n"), nil
}

func (b block) render(width int, darkBackground bool) (string, error) {
	style := styles.LightStyleConfig
	if darkBackground {
		style = styles.DarkStyleConfig
	}
	style.Document.Margin, style.Document.Color = new(uint(0)), nil
	style.Code.Prefix, style.Code.Suffix, style.Code.BackgroundColor = "", "", nil // The padding is no-break spaces.
	if b.code {
		width = 0
	}
	renderer, err := glamour.NewTermRenderer(glamour.WithStyles(style), glamour.WithWordWrap(width))
	if err != nil {
		return "", err
	}
	rendered, err := renderer.Render(b.text)
	return trimPadding(onlyColours(rendered)), err
}

// pieces matches a colour, a hyperlink's wrapping, or else a run of text.
var pieces = regexp.MustCompile(`(\x1b\[[0-9;:]*m)|\x1b\]8;[^\a\x1b]*(?:\a|\x1b\\)|(\x1b?[^\x1b]*)`)

// onlyColours runs after Glamour, which turns a character reference such as &#27; into the real thing.
func onlyColours(rendered string) string {
	var safe strings.Builder
	for _, piece := range pieces.FindAllStringSubmatch(rendered, -1) {
		safe.WriteString(piece[1] + plain.Text(piece[2]))
	}
	return safe.String()
}

// trimPadding drops the blanks that Glamour puts after each line and around the text.
func trimPadding(rendered string) string {
	lines := strings.Split(rendered, "\n")
	for i, line := range lines {
		if visible := ansi.StringWidth(strings.TrimRight(ansi.Strip(line), " ")); visible > 0 {
			lines[i] = ansi.Truncate(line, visible, "")
		} else {
			lines[i] = ""
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
