package member

import (
	"slices"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
)

func gradeOf(report checkers.Report) protocol.Grade {
	grade := protocol.Grade{Verdict: string(report.Verdict), Of: len(report.Objectives)}
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Passed {
			grade.Met++
		}
		for _, cause := range result.Causes {
			grade.Causes = append(grade.Causes, protocol.Cause{ID: cause.ID, Objective: result.Text, Evidence: cause.Evidence})
		}
	}
	return grade
}

// liveGrade is gradeOf for a grade that ran no drill.
func liveGrade(live checkers.LiveGrade) protocol.Grade {
	grade := gradeOf(live.Report)
	if len(live.Undrilled) == 0 {
		return grade
	}
	switch {
	case len(live.Changes) > 0 && onlyDrillsAreLeft(live):
		// An old drill is not held against a learner who has changed something since.
		grade.Verdict = protocol.Unchecked
		grade.Causes = nil
	case live.Report.Verdict == checkers.Passed:
		// The lab is untouched, and only a drill shows its fault.
		grade.Verdict = string(checkers.Failed)
	}
	return grade
}

func onlyDrillsAreLeft(live checkers.LiveGrade) bool {
	for _, result := range live.Report.Objectives {
		if result.Verdict != checkers.Passed && !slices.Contains(live.Undrilled, result.ID) {
			return false
		}
	}
	return true
}

// sameResult ignores the evidence, whose counts and names change by themselves.
func sameResult(a, b protocol.Grade) bool {
	sameCause := func(a, b protocol.Cause) bool { return a.ID == b.ID }
	return a.Verdict == b.Verdict && a.Met == b.Met && slices.EqualFunc(a.Causes, b.Causes, sameCause)
}
