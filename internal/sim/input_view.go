package sim

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/tui/theme"
)

// maxInOneColumn leaves most of a small screen to the result.
const maxInOneColumn = 4

// Inputs shows each input with its value and its bounds, above a rule. Where that is too wide, the rule has the selected one's bounds.
func (s *Simulator) Inputs(width int) string {
	width = max(width, minWidth)
	inputs := s.view.inputs()
	table, rule := inputTable(inputs, s.selected, true), ""
	if lipgloss.Width(table) > width {
		in := inputs[s.selected]
		table, rule = inputTable(inputs, s.selected, false), "─ "+in.name+": "+in.bounds+" "
	}
	return table + "\n" + theme.Faint.Render(rule+strings.Repeat("─", width-lipgloss.Width(rule)))
}

func inputTable(inputs []input, selected int, withBounds bool) string {
	if len(inputs) <= maxInOneColumn {
		return inputColumn(inputs, selected, withBounds)
	}
	half := (len(inputs) + 1) / 2
	return lipgloss.JoinHorizontal(lipgloss.Top, inputColumn(inputs[:half], selected, withBounds), "  ", inputColumn(inputs[half:], selected-half, withBounds))
}

// inputColumn has room for every value, so that a change moves nothing.
func inputColumn(inputs []input, selected int, withBounds bool) string {
	var nameWidth, valueWidth, boundsWidth int
	for _, in := range inputs {
		nameWidth, boundsWidth = max(nameWidth, len(in.name)), max(boundsWidth, len(in.bounds))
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
