package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/usererr"
)

// Check grades the running lab, and emits Checked. The planted causes are withheld. A cluster that is down gets the verdict broken.
func (s *Session) Check(ctx context.Context, waiting func(what string)) (checkers.Report, error) {
	active, err := s.gradedLab(ctx)
	if err != nil {
		return checkers.Report{}, err
	}
	if active.Incident != "" {
		return checkers.Report{}, errIncident
	}
	if err := s.requireNoExam(active.record); err != nil {
		return checkers.Report{}, err
	}
	return s.check(ctx, active, waiting)
}

func (s *Session) check(ctx context.Context, active activeLab, waiting func(what string)) (checkers.Report, error) {
	state, err := s.state(ctx, active.record)
	problem := s.explainState(active.record, state)
	if state == Starting {
		return checkers.Report{}, problem
	}
	if err != nil || problem != nil {
		return checkers.Ungraded(active.lab.ID, active.lab.Objectives, errors.Join(err, problem)), nil
	}
	report, err := active.lab.Check(ctx, s.provider(active.record), s.clusterDir(active.Cluster), active.Baseline, waiting)
	if err != nil || active.isExam() { // An exam has had its grade, and its report has shown every cause.
		return report, err
	}
	changes, unread := s.changesIn(ctx, active)
	err = s.Events.Checked.emit(ctx, Checked{Run: active.run(), Report: report, Changes: changes})
	return s.plantingOf(active).withhold(report, unread == nil && len(changes) == 0), err
}

// A Submission is the result of an interview's incident.
type Submission struct {
	Report     checkers.Report
	Activities []string // what the learner last looked at and changed
}

// maxActivities is how many of an incident's last reads and changes its report keeps.
const maxActivities = 60

// Submit grades an interview's incident. After an error it can be graded again.
func (s *Session) Submit(ctx context.Context, incident string) (Submission, error) {
	removed := usererr.Errorf("the incident's cluster was removed; skip it")
	active, err := s.gradedLab(ctx)
	switch {
	case errors.Is(err, ErrNoLab):
		return Submission{}, removed
	case err != nil:
		return Submission{}, err
	case active.Incident != incident:
		return Submission{}, removed
	}
	grader, err := s.grader(ctx, active)
	if err != nil {
		return Submission{}, err
	}
	activities, err := grader.Activities(ctx, active.Baseline)
	if err != nil {
		return Submission{}, notGraded(err.Error())
	}
	report, err := s.check(ctx, active, func(string) {})
	if err != nil {
		return Submission{}, err
	}
	if result, found := firstBroken(report); found {
		return Submission{}, notGraded(result.Observed)
	}
	if report.Verdict != checkers.Passed {
		if err := s.Events.IncidentFailed.emit(ctx, IncidentFailed{active.run()}); err != nil {
			return Submission{}, err
		}
	}
	return Submission{Report: report.Revealed(), Activities: lastLines(activities, maxActivities, "ones")}, nil
}

func notGraded(reason string) error {
	return fmt.Errorf("not graded, and not your fault: %s; grade it again, or skip the incident", reason)
}

func firstBroken(report checkers.Report) (checkers.Result, bool) {
	for _, result := range report.Objectives {
		if result.Verdict == checkers.Broken {
			return result, true
		}
	}
	return checkers.Result{}, false
}

// Answer stores a typed answer, which the next check grades.
func (s *Session) Answer(ctx context.Context, question, text string) error {
	active, err := s.gradedLab(ctx)
	if err != nil {
		return err
	}
	if len(active.lab.Questions()) == 0 {
		return usererr.Errorf("%s takes no typed answer; fix its cluster, and run `podschool check`", active.lab.ID)
	}
	if err := s.requireRunning(ctx, active.record); err != nil {
		return err
	}
	if err := s.requireTimeLeft(active.record); err != nil {
		return err
	}
	return usererr.Wrap(active.lab.Answer(s.clusterDir(active.Cluster), question, text))
}

// Why diagnoses one object, a namespace or all of the running lab's cluster.
// The caller passes the causes to ShowDiagnosis before it shows them.
func (s *Session) Why(ctx context.Context, target, namespace string) (diagnose.Diagnosis, error) {
	active, grader, err := s.labToDiagnose(ctx)
	if err != nil {
		return diagnose.Diagnosis{}, err
	}
	diagnosis, err := grader.Why(ctx, active.Baseline, target, namespace)
	if errors.Is(err, diagnose.ErrNotFound) {
		err = usererr.Wrap(err)
	}
	if !active.lab.Graded() {
		return diagnosis, err
	}
	if changes, unread := grader.Changes(ctx, active.Baseline); unread == nil && len(changes) == 0 {
		s.plantingOf(active).noteUntouched(diagnosis.Causes)
	}
	return diagnosis, err
}
