package lessons

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Layout is a chapter rendered for one width, with the places in it that a reader can go to.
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
	sections, examples, simulators := c.Sections(), c.Examples(), c.Simulators()
	for i, line := range layout.Lines {
		// Listings are indented and never wrapped, so a line is known by its text.
		line = ansi.Strip(line)
		switch {
		case len(sections) > 0 && strings.HasPrefix(line, "## "):
			layout.Sections, sections = append(layout.Sections, Anchor{i, sections[0].ID}), sections[1:]
		case len(examples) > 0 && strings.TrimSpace(line) == examples[0].firstLine():
			layout.Commands, examples = append(layout.Commands, Anchor{i, examples[0].script()}), examples[1:]
		case len(simulators) > 0 && strings.TrimSpace(line) == simulatorCommand+simulators[0]:
			layout.Simulators, simulators = append(layout.Simulators, Anchor{i, simulators[0]}), simulators[1:]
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
