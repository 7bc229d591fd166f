package look

import (
	"fmt"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/labs"
)

// Done is the mark of something that is finished, or not.
func Done(done bool) string {
	if done {
		return Mark(checkers.Passed)
	}
	return Mark("")
}

// LabMark is the mark of a lab in the outline.
func LabMark(status school.LabStatus) string {
	if status == school.Started {
		return Mark(checkers.Settling)
	}
	return Done(status == school.Passed)
}

// Brief is a lab's ticket under its title, in Markdown.
func Brief(lab *labs.Lab) string { return fmt.Sprintf("# %s\n\n%s", lab.Title, lab.Brief) }

// Hints shows the hints taken so far under their objectives, in Markdown.
func Hints(ladders []school.Ladder) string {
	rungs := []string{"Where to look", "What to notice", "What to do"}
	var text strings.Builder
	for _, ladder := range ladders {
		fmt.Fprintf(&text, "## %s\n\n", ladder.Objective)
		for i, hint := range ladder.Shown {
			fmt.Fprintf(&text, "**%s (%d of %d).** %s\n\n", rungs[i], i+1, len(rungs), hint)
		}
	}
	return text.String()
}
