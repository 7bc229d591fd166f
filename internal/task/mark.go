package task

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
)

// A Mark is the grade of one task.
type Mark struct {
	Earned  float64           `json:"earned"`  // from 0 to 1
	Broken  bool              `json:"broken"`  // it could not be graded, and so must not count
	Results []checkers.Result `json:"results"` // of its objectives, by the ids of its manifest
}

// Mark picks the task's part out of a report on its sheet. An objective that is still settling is not met.
func (d Drawn) Mark(report checkers.Report) Mark {
	var mark Mark
	for _, result := range report.Objectives {
		id, own := strings.CutPrefix(result.ID, d.objectiveID(""))
		if own {
			result.ID = id
			result.Causes = slices.DeleteFunc(slices.Clone(result.Causes), func(cause diagnose.Cause) bool {
				return d.isAnotherTasks(cause) || mark.hasCause(cause)
			})
			mark.Results = append(mark.Results, result)
		}
	}
	mark.Broken = slices.ContainsFunc(mark.Results, func(r checkers.Result) bool { return r.Verdict == checkers.Broken })
	if !mark.Broken {
		mark.Earned = d.earned(mark.unmet())
	}
	return mark
}

var workerName = regexp.MustCompile(`\bworker-\d\b`)

// isAnotherTasks is true of a cause that is only about another task's worker. The grader adds a broken node to any failure.
func (d Drawn) isAnotherTasks(cause diagnose.Cause) bool {
	workers := workerName.FindAllString(cause.Evidence, -1)
	return len(workers) > 0 && !slices.Contains(workers, d.Worker) && !strings.Contains(cause.Evidence, d.Namespace)
}

// hasCause keeps a cause that fails several objectives from being explained under each.
func (m Mark) hasCause(cause diagnose.Cause) bool {
	same := func(other diagnose.Cause) bool { return other.ID == cause.ID && other.Evidence == cause.Evidence }
	return slices.ContainsFunc(m.Results, func(result checkers.Result) bool { return slices.ContainsFunc(result.Causes, same) })
}

// Met is true if the task earns all that it can.
func (m Mark) Met() bool { return m.Earned == 1 }

func (m Mark) unmet() []string {
	var ids []string
	for _, result := range m.Results {
		if result.Verdict != checkers.Passed {
			ids = append(ids, result.ID)
		}
	}
	return ids
}

func (t *Task) totalShares() int {
	total := 0
	for _, share := range t.Shares {
		total += share
	}
	return total
}

// ShareOf is the part of the task that an objective earns, which is 0 for a rule.
func (t *Task) ShareOf(objective string) float64 {
	return float64(t.Shares[objective]) / float64(t.totalShares())
}

// earned is the part of a task, from 0 to 1, that is left if some objectives fail. A broken rule costs all of it.
func (t *Task) earned(failed []string) float64 {
	kept := t.totalShares()
	for _, id := range failed {
		share, isShare := t.Shares[id]
		if !isShare {
			return 0
		}
		kept -= share
	}
	return float64(kept) / float64(t.totalShares())
}
