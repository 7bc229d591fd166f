package lessons

import (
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
	markdown = plain.Text(markdown)
	// Each file was checked when it was loaded, but a text that is put together from several may still be past the limits.
	if findViolation(markdown) != nil {
		return ansi.Wrap(markdown, width, ""), nil
	}
	r := renderer{style: newStyle(darkBackground), cache: map[renderOptions]*glamour.TermRenderer{}}
	var page strings.Builder
	for _, p := range pieces(markdown) {
		rendered, err := r.piece(p, width)
		if err != nil {
			return "", err
		}
		if rendered != "" && page.Len() > 0 {
			page.WriteString("\n")
			if !p.tight {
				page.WriteString("\n")
			}
		}
		page.WriteString(rendered)
	}
	return page.String(), nil
}

func newStyle(darkBackground bool) glamouransi.StyleConfig {
	style := styles.LightStyleConfig
	if darkBackground {
		style = styles.DarkStyleConfig
	}
	style.Document.Margin = new(uint(0))
	style.Document.Color = nil
	style.H1.StylePrimitive = style.H2.StylePrimitive
	style.H1.Prefix = "# "
	// Glamour pads inline code with no-break spaces, which would spoil a copied command.
	style.Code.Prefix = ""
	style.Code.Suffix = ""
	style.Code.BackgroundColor = nil
	return style
}

// renderer caches Glamour's renderers while one text is rendered, since they are slow to create.
type renderer struct {
	style glamouransi.StyleConfig
	cache map[renderOptions]*glamour.TermRenderer
}

type renderOptions struct {
	width     int
	highlight bool
}

var inlineCode = regexp.MustCompile("`[^`\n]+`")

func (r renderer) piece(p piece, width int) (string, error) {
	if p.code {
		return r.render(p.text, renderOptions{highlight: shouldHighlight(p.text)})
	}
	// Glamour would break a flag or a name in inline code at a hyphen.
	const noBreakHyphen = "\u2011"
	indent := len(p.marker)
	prose := inlineCode.ReplaceAllStringFunc(p.text, strings.NewReplacer("-", noBreakHyphen).Replace)
	rendered, err := r.render(prose, renderOptions{width: width - indent})
	rendered = strings.NewReplacer(noBreakHyphen, "-", "\n", "\n"+strings.Repeat(" ", indent)).Replace(rendered)
	return strings.Replace(p.marker, "-", "•", 1) + rendered, err
}

var highlighted = strings.Fields("console text sh bash shell yaml yml json toml go dockerfile diff")

// shouldHighlight reports whether to highlight a listing: only if it is short and in a common language. The highlighter
// backtracks, and can take minutes on some input in its other languages.
func shouldHighlight(listing string) bool {
	const longest = 8 << 10
	language, _, _ := strings.Cut(strings.TrimPrefix(listing, fence), "\n")
	nested := strings.Count(listing, fence) > 2 || strings.Contains(listing, "~~~")
	return len(listing) <= longest && !nested && slices.Contains(highlighted, strings.ToLower(strings.TrimSpace(language)))
}

func (r renderer) render(markdown string, v renderOptions) (string, error) {
	if r.cache[v] == nil {
		style := r.style
		if !v.highlight {
			style.CodeBlock.Chroma = nil
			style.CodeBlock.Color = nil
		}
		made, err := glamour.NewTermRenderer(glamour.WithStyles(style), glamour.WithWordWrap(v.width))
		if err != nil {
			return "", err
		}
		r.cache[v] = made
	}
	rendered, err := r.cache[v].Render(markdown)
	return trimPadding(onlyColours(rendered)), err
}

// tokens matches a colour, a hyperlink's wrapping, or else a run of text.
var tokens = regexp.MustCompile(`(\x1b\[[0-9;:]*m)|\x1b\]8;[^\a\x1b]*(?:\a|\x1b\\)|(\x1b?[^\x1b]*)`)

// onlyColours removes every escape sequence except colours. It must run after Glamour, which decodes character
// references such as &#27;.
func onlyColours(rendered string) string {
	var safe strings.Builder
	for _, token := range tokens.FindAllStringSubmatch(rendered, -1) {
		safe.WriteString(token[1] + plain.Text(token[2]))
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
