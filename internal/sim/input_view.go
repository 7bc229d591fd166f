package sim

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/tui/theme"
)

// maxInOneColumn leaves most of a small screen to the result.
const maxInOneColumn = 4

// Inputs draws each input with its value and bounds, above a rule. If that is too wide, only the selected input's
// bounds are shown, on the rule.
func (s *Simulator) Inputs(width int) string {
	width = max(width, minWidth)
	inputs := s.view.inputs()
	table := inputTable(inputs, s.selected, true)
	rule := ""
	if lipgloss.Width(table) > width {
		in := inputs[s.selected]
		table = inputTable(inputs, s.selected, false)
		rule = "─ " + in.name + ": " + in.bounds + " "
	}
	return table + "\n" + theme.Faint.Render(rule+strings.Repeat("─", width-lipgloss.Width(rule)))
}

func inputTable(inputs []input, selected int, withBounds bool) string {
	if len(inputs) <= maxInOneColumn {
		return inputColumn(inputs, selected, withBounds)
	}
	half := (len(inputs) + 1) / 2
	left := inputColumn(inputs[:half], selected, withBounds)
	right := inputColumn(inputs[half:], selected-half, withBounds)
	return lipgloss.JoinHorizontal(lipgloss.Top, left, "  ", right)
}

// inputColumn draws inputs in a column that is wide enough for every possible value, so that a change moves nothing.
func inputColumn(inputs []input, selected int, withBounds bool) string {
	var nameWidth, valueWidth, boundsWidth int
	for _, in := range inputs {
		nameWidth = max(nameWidth, len(in.name))
		boundsWidth = max(boundsWidth, len(in.bounds))
		valueWidth = max(valueWidth, lipgloss.Width(strings.Join(in.labels, "\n")))
	}
	var lines []string
	for i, in := range inputs {
		style := theme.Bold
		if i == selected {
			style = theme.Accent.Bold(true)
		}
		line := pointer(i == selected) + pad(in.name, nameWidth+2) + pad(style.Render(in.labels[in.at]), valueWidth)
		if withBounds {
			line += " " + theme.Faint.Render(pad(in.bounds, boundsWidth))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
