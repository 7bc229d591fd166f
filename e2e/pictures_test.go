//go:build pictures

package e2e

import (
	"cmp"
	"fmt"
	"html"
	"image/color"
	"os"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

func TestPictures(t *testing.T) {
	l := newLearner(t, "embedded").withBash()
	l.run(0, "start", "triage", "--variant", "missing-config")
	tui := l.open(150, 38)
	tui.press("", "Welcome")
	tui.press(escape, "Go back to the lab")
	tui.press(enter, "(lab) $", "✗")
	tui.press("k -n shop get pods"+enter, "RESTARTS")
	tui.press(prefix+"o", "Evidence", "ReplicaSet")
	tui.photograph("lab")

	tui = l.open(80, 24)
	tui.press("", "Go back to the lab")
	tui.photograph("home")
	tui.press("/basics"+enter, "more (0%)")
	tui.press(enter, "> Question 1 of")
	tui.press("1", "│")
	tui.photograph("question")
}

const (
	cellWidth, cellHeight, margin = 8.4, 17.0, 12.0
	ink, paper                    = "#d4d7dd", "#16181d"
)

// palette is a theme's choice for the terminal's first colours.
var palette = map[color.Color]string{ansi.Red: "#f07178", ansi.Green: "#7fd88f", ansi.Yellow: "#f0c674", ansi.Cyan: "#5fcfe0"}

func fill(c color.Color) string {
	if c == nil {
		return ink
	}
	r, g, b, _ := c.RGBA()
	return cmp.Or(palette[c], fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8))
}

// photograph writes the screen as an SVG. Each word is placed on the grid, so that any monospaced font lines up.
func (t terminal) photograph(name string) {
	var svg strings.Builder
	width, height := 2*margin+cellWidth*float64(t.screen.Width()), 2*margin+cellHeight*float64(t.screen.Height())
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" width="%.0[1]f" font-size="14" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace">`, width, height)
	fmt.Fprintf(&svg, `<rect width="100%%" height="100%%" rx="8" fill="%s"/>`+"\n", paper)
	for y := range t.screen.Height() {
		for x := 0; x < t.screen.Width(); x++ {
			first, start := t.screen.CellAt(x, y), x
			if strings.TrimSpace(first.Content) == "" {
				continue
			}
			word := first.Content
			for next := t.screen.CellAt(x+1, y); next != nil && next.Content != " " && next.Style.Equal(&first.Style); next = t.screen.CellAt(x+1, y) {
				word, x = word+next.Content, x+1
			}
			fmt.Fprintf(&svg, `<text x="%.1f" y="%.0f" textLength="%.1f" fill="%s"%s>%s</text>`, margin+cellWidth*float64(start), margin+cellHeight*(float64(y)+0.8),
				cellWidth*float64(x+1-start), fill(first.Style.Fg), attributes(first.Style), html.EscapeString(word))
		}
		svg.WriteString("\n")
	}
	t.must(os.WriteFile("../docs/pictures/"+name+".svg", []byte(svg.String()+"</svg>\n"), 0o644))
}

func attributes(style uv.Style) (text string) {
	if style.Attrs&uv.AttrBold != 0 {
		text += ` font-weight="bold"`
	}
	if style.Attrs&uv.AttrFaint != 0 {
		text += ` opacity=".6"`
	}
	return text
}
