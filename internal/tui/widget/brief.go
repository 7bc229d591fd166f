package widget

import (
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// LabTitle returns the title of a screen that shows a lab or a playground.
func LabTitle(lab *labs.Lab) string {
	if !lab.Graded() || lab.IsSheet() {
		return lab.Title
	}
	return "Lab: " + lab.Title
}

// LabBrief renders a lab's brief, followed by its objectives, unless those are of a sheet's tasks.
func LabBrief(lab *labs.Lab, width int, dark bool) string {
	width = min(width, lessons.ReadableWidth)
	text := Markdown(lab.Brief, width, dark) + "\n"
	if lab.IsSheet() {
		return text
	}
	if lab.Graded() {
		text += "\n" + theme.Bold.Render("Objectives") + "\n"
	}
	for _, objective := range lab.Objectives {
		text += "\n" + theme.Hang(display.Mark("")+" ", plain.Line(objective.Text), width)
	}
	return text
}
