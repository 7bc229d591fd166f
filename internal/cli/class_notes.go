package cli

import (
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
)

// showClassWarnings ends a command that may have had something to tell the class. It is silent if all is well.
func showClassWarnings(class *member.Member) {
	for _, note := range display.ClassNotes(class.Status()) {
		warn(note)
	}
}

// checkNotes says what keeps a check's result from counting in the class.
func checkNotes(status member.Status) []string {
	if status.Problem != nil && status.Held {
		return append(display.ClassNotes(status), display.HeldNote)
	}
	return display.ClassNotes(status)
}

// classLines are checkNotes, for below the verdict.
func classLines(class *member.Member) string {
	var text string
	for _, note := range checkNotes(class.Status()) {
		text += theme.Hang("", theme.Warning.Render(note), width()) + "\n"
	}
	return text
}

// A checkResult is what `check --json` prints.
type checkResult struct {
	checkers.Report
	Class *classResult `json:"class,omitempty"` // of a learner who is in one
}

type classResult struct {
	Assigned     bool   `json:"assigned"` // as far as this laptop knows
	Queued       int    `json:"queued"`   // results that the class has yet to hear of
	OtherVariant bool   `json:"other_variant"`
	Note         string `json:"note,omitempty"`
}

func newCheckResult(report checkers.Report, class *member.Member) checkResult {
	status := class.Status()
	if !status.Joined() {
		return checkResult{Report: report}
	}
	result := classResult{
		Assigned:     status.Assigned,
		Queued:       status.Queued,
		OtherVariant: status.OtherVariant,
		Note:         strings.Join(checkNotes(status), " "),
	}
	return checkResult{Report: report, Class: &result}
}
