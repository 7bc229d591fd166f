package cli

import (
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
)

// warnOfClass ends a command that may have had something to tell the class. It is silent if all is well.
func warnOfClass(class *member.Member) {
	for _, note := range display.ClassNotes(class.Status()) {
		warn(note)
	}
}

func warn(text string) { tell(theme.Warning.Render(text)) }

// checkNotes says what keeps a check's result from counting in the class.
func checkNotes(m member.Status) []string {
	if m.Problem != nil && m.Held {
		return append(display.ClassNotes(m), display.HeldNote)
	}
	return display.ClassNotes(m)
}

// classLines are checkNotes, for below the verdict.
func classLines(class *member.Member) (text string) {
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

func withClass(report checkers.Report, class *member.Member) checkResult {
	m := class.Status()
	if !m.Joined() {
		return checkResult{Report: report}
	}
	return checkResult{report, &classResult{m.Assigned, m.Queued, m.OtherVariant, strings.Join(checkNotes(m), " ")}}
}
