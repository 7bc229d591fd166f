package task

import (
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
)

// A Mark is the grade of one task.
type Mark struct {
	Earned  float64           // from 0 to 1
	Broken  bool              // it could not be graded, and so must not count
	Results []checkers.Result // of its objectives, by the ids of its manifest
}

// Mark picks the task's part out of a report on its sheet. An objective that is still settling is not met.
func (d Drawn) Mark(report checkers.Report) Mark {
	var mark Mark
	for _, result := range report.Objectives {
		id, own := strings.CutPrefix(result.ID, d.objectiveID(""))
		if own {
			result.ID = id
			mark.Results = append(mark.Results, result)
		}
	}
	mark.Broken = slices.ContainsFunc(mark.Results, func(r checkers.Result) bool { return r.Verdict == checkers.Broken })
	if !mark.Broken {
		mark.Earned = d.earned(mark.unmet())
	}
	return mark
}

func (m Mark) unmet() []string {
	var ids []string
	for _, result := range m.Results {
		if result.Verdict != checkers.Passed {
			ids = append(ids, result.ID)
		}
	}
	return ids
}
