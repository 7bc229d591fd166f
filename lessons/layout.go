package lessons

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Layout is a chapter rendered for one width, with the positions that the reader can jump to.
type Layout struct {
	Lines      []string
	Sections   []Anchor // by id
	Commands   []Anchor // each exactly as a shell takes it
	Simulators []Anchor // by name
}

// An Anchor is something that begins on a line.
type Anchor struct {
	Line int
	Text string
}

// LayOut renders a chapter. A listing of a file counts as the command that writes the file.
func (c Chapter) LayOut(width int, darkBackground bool) (Layout, error) {
	rendered, err := Render(c.Text, width, darkBackground)
	layout := Layout{Lines: strings.Split(rendered, "\n")}
	sections := c.Sections()
	examples := c.Examples()
	simulators := c.Simulators()
	for i, line := range layout.Lines {
		// Listings are indented and never wrapped, so their lines can be found by their text.
		line = ansi.Strip(line)
		switch {
		case len(sections) > 0 && strings.HasPrefix(line, "## "):
			layout.Sections = append(layout.Sections, Anchor{Line: i, Text: sections[0].ID})
			sections = sections[1:]
		case len(examples) > 0 && strings.TrimSpace(line) == examples[0].firstLine():
			layout.Commands = append(layout.Commands, Anchor{Line: i, Text: examples[0].script()})
			examples = examples[1:]
		case len(simulators) > 0 && strings.TrimSpace(line) == simulatorCommand+simulators[0]:
			layout.Simulators = append(layout.Simulators, Anchor{Line: i, Text: simulators[0]})
			simulators = simulators[1:]
		}
	}
	return layout, err
}

func (e Example) firstLine() string {
	if e.File != "" {
		return "# " + e.File
	}
	line, _, _ := strings.Cut(e.Command, "\n")
	return strings.TrimSpace("$ " + line)
}

func (e Example) script() string {
	if e.File != "" {
		return "cat >" + e.File + " <<'EOF'\n" + e.Content + "EOF"
	}
	return strings.TrimSuffix(e.Command, "\n")
}
