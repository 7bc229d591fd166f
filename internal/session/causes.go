package session

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/jsonfile"
)

// untouchedFile, in the cluster's folder, lists the ids of the causes that showed before the learner's first change.
const untouchedFile = "untouched-causes.json"

// A planting tells the causes that came with a lab from those of the learner's own mistakes.
type planting struct {
	dir       string // of the cluster
	declared  []string
	objective string // that the variant fails
}

func (s *Session) plantingOf(active activeLab) planting {
	declared, objective := active.lab.Planted(active.Variant)
	return planting{dir: s.clusterDir(active.Cluster), declared: declared, objective: objective}
}

func (p planting) file() string { return filepath.Join(p.dir, untouchedFile) }

func (p planting) untouchedCauses() []string {
	ids, _ := jsonfile.Read[[]string](p.file()) // There is no file until the lab is graded untouched.
	return ids
}

func (p planting) noteUntouched(causes []diagnose.Cause) {
	ids := p.untouchedCauses()
	before := len(ids)
	for _, cause := range causes {
		if !slices.Contains(ids, cause.ID) {
			ids = append(ids, cause.ID)
		}
	}
	if len(ids) > before {
		_ = jsonfile.Write(p.file(), ids) // Without it, the declared causes still count.
	}
}

// withhold sets the planted causes apart. While the lab is untouched, that is all of them.
func (p planting) withhold(report checkers.Report, untouched bool) checkers.Report {
	// Switching a node off is a change that the audit log lacks.
	untouched = untouched && diagnose.LastPowerCut(p.dir, time.Now()).Node == ""
	var known []string
	if untouched {
		p.noteUntouched(report.Causes())
	} else {
		known = slices.Concat(p.declared, p.untouchedCauses())
	}
	return report.Withhold(func(objective string, cause diagnose.Cause) bool {
		// That something has yet to be built is no secret.
		if cause.ID == diagnose.ObjectMissing.ID {
			return false
		}
		return untouched || slices.ContainsFunc(known, cause.Is) || len(known) == 0 && objective == p.objective
	})
}

// withholdLive returns a live grade as the learner may see it.
func (p planting) withholdLive(grade checkers.LiveGrade) checkers.LiveGrade {
	auditRead := !grade.Began.IsZero()
	grade.Report = p.withhold(grade.Report, auditRead && len(grade.Changes) == 0)
	return grade
}

// ShowCause is called before the learner sees a planted cause, and emits CauseShown unless that no longer matters.
// It reports whether this is their first in any lab, so that they can be told what it counts for.
func (s *Session) ShowCause(ctx context.Context) (first bool, err error) {
	active, err := s.labWithHelp(ctx)
	if err != nil {
		return false, err
	}
	attempt, err := s.history.Attempt(ctx, active.run())
	if err != nil || attempt.Passed || attempt.CauseSeen {
		return false, err
	}
	before, err := s.history.HasSeenCause(ctx)
	if err != nil {
		return false, err
	}
	return !before, s.Events.CauseShown.emit(ctx, CauseShown{active.run()})
}

// ShowDiagnosis is ShowCause, if a lab is running and one of the causes is its own.
func (s *Session) ShowDiagnosis(ctx context.Context, causes []diagnose.Cause) (first bool, err error) {
	if _, runs := s.ExamDeadline(); runs { // The causes may be of saved output.
		return false, errExamRuns
	}
	active, err := s.currentLab()
	if err != nil || !active.lab.Graded() || active.Incident != "" || active.isExam() || !active.Ready {
		return false, nil // No result rests on it.
	}
	p := s.plantingOf(active)
	found := checkers.Report{Objectives: []checkers.Result{{ID: p.objective, Causes: causes}}}
	if !p.withhold(found, false).Withholds() {
		return false, nil
	}
	return s.ShowCause(ctx)
}

// CausesAlways is the setting with which the TUI withholds none.
func (s *Session) CausesAlways() bool { return s.providers.Config.ShowCauses }
