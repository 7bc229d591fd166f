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

// Hints numbers the hints shown so far, in Markdown.
func Hints(shown []string, total int) string {
	var text strings.Builder
	for i, hint := range shown {
		fmt.Fprintf(&text, "**Hint %d of %d.** %s\n\n", i+1, total, hint)
	}
	return text.String()
}
