package exam

import (
	"fmt"
	"strings"
)

const examRules = `%s

- Each task names its namespace. Do them in any order, and flag those to come back to.
- Nothing is graded until you submit, and there is no check, hint, why or solution. A part of a task earns a part of its weight.
- The clock starts when the cluster is ready, and runs on if you quit. Once the time is up, the cluster takes no more changes.
- The pass mark is %d of 100.
`

const practiceRules = `Tasks come one after another for %d minutes, on one cluster.

- Each is marked the moment that it is met. You then see your time, your best, and the quickest commands.
- If you give one up, you see what it lacks. It comes back soon in your review.
- Names and numbers are new each time.
`

// Brief has the rules of a sitting, in Markdown.
func (s Sitting) Brief() string {
	if s.IsPractice() {
		return fmt.Sprintf(practiceRules, s.Minutes)
	}
	size := fmt.Sprintf("There are %d tasks on one cluster, and you have %d minutes.", len(s.Items), s.Minutes)
	if s.Assignment != "" {
		size += " **Your class counts this, and you sit it once.**"
	}
	if !s.EndBy.IsZero() {
		size += " It ends by " + s.EndBy.Local().Format("Mon 2 Jan 15:04") + " in any case."
	}
	text := fmt.Sprintf(examRules, size, PassMark)
	if note := s.LeftOutNote(); note != "" {
		text += "\n" + note + "\n"
	}
	return text
}

// LeftOutNote is empty if every competency could be tested.
func (p Paper) LeftOutNote() string {
	if len(p.LeftOut) == 0 {
		return ""
	}
	return "With no real nodes, which only the kind cluster has, this exam leaves out: " + strings.Join(p.LeftOut, "; ") + "."
}
