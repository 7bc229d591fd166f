package lessons

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"charm.land/glamour/v2"
	glamouransi "charm.land/glamour/v2/ansi"
	"charm.land/glamour/v2/styles"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/plain"
)

// Render colours Markdown and wraps its prose to width. Listings are never
// wrapped, since that would spoil a diagram or a copied command.
func Render(markdown string, width int, darkBackground bool) (string, error) {
	p := page{style: styles.LightStyleConfig}
	if darkBackground {
		p.style = styles.DarkStyleConfig
	}
	p.style.Document.Margin, p.style.Document.Color = new(uint(0)), nil
	p.style.H1.StylePrimitive = p.style.H2.StylePrimitive
	p.style.H1.Prefix = "# "
	p.style.Code.Prefix, p.style.Code.Suffix, p.style.Code.BackgroundColor = "", "", nil // The padding is no-break spaces.
	var parts []string
	for _, b := range blocks(plain.Text(markdown)) {
		if b.code {
			parts = append(parts, p.render(b.text, 0))
		} else {
			parts = append(parts, p.prose(b.text, width)...)
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n"), p.err
}

type page struct {
	style glamouransi.StyleConfig
	err   error
}

var (
	list       = regexp.MustCompile(`(?m)(?:^(?:-|\d+\.) .*\n?(?: +\S.*\n?)*)+`)
	listMarker = regexp.MustCompile(`(?m)^(-|\d+\.) `)
	inlineCode = regexp.MustCompile("`[^`\n]+`")
)

// prose renders each item of a list by itself, because Glamour does not indent an item's later lines.
func (p *page) prose(text string, width int) []string {
	between := list.Split(text, -1)
	parts := []string{p.wrapped(between[0], width)}
	for i, found := range list.FindAllString(text, -1) {
		var items []string
		bodies := listMarker.Split(found, -1)[1:]
		for j, marker := range listMarker.FindAllString(found, -1) {
			indent := len(marker)
			item := p.wrapped(bodies[j], width-indent)
			items = append(items, strings.Replace(marker, "-", "•", 1)+strings.ReplaceAll(item, "\n", "\n"+strings.Repeat(" ", indent)))
		}
		parts = append(parts, strings.Join(items, "\n"), p.wrapped(between[i+1], width))
	}
	return parts
}

// wrapped keeps a flag or a name in inline code whole, where Glamour would break it at a hyphen.
func (p *page) wrapped(text string, width int) string {
	const noBreakHyphen = "\u2011"
	text = inlineCode.ReplaceAllStringFunc(text, strings.NewReplacer("-", noBreakHyphen).Replace)
	return strings.ReplaceAll(p.render(text, width), noBreakHyphen, "-")
}

func (p *page) render(markdown string, width int) (rendered string) {
	renderer, err := glamour.NewTermRenderer(glamour.WithStyles(p.style), glamour.WithWordWrap(width))
	if err == nil {
		rendered, err = renderer.Render(markdown)
	}
	p.err = cmp.Or(p.err, err)
	return trimPadding(onlyColours(rendered))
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
