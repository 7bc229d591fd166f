package session

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

var (
	errPlayground = usererr.Errorf("the playground has no objectives; `podschool why` diagnoses what is in it, and `podschool start LAB` starts a lab")
	errIncident   = usererr.Errorf("this lab is an interview's incident, which has no check, hint, why, solution or reset; submit it once, in `podschool interview`")
)

// An activeLab is the record of the running lab, with the lab that it names.
type activeLab struct {
	record
	lab *labs.Lab
}

// Lab returns the lab that was last started, in whatever state it is.
func (s *Session) Lab() (*labs.Lab, error) {
	active, err := s.currentLab()
	return active.lab, err
}

func (s *Session) currentLab() (activeLab, error) {
	r, err := s.readRecord()
	if err != nil {
		return activeLab{}, err
	}
	lab, err := s.loadLab(r)
	if err != nil {
		return activeLab{}, err
	}
	return activeLab{record: r, lab: lab}, nil
}

func (s *Session) loadLab(r record) (*labs.Lab, error) {
	switch {
	case r.Lab == labs.PlaygroundID:
		return s.course.Playground(r.Variant, r.Workers)
	case filepath.IsAbs(r.Lab):
		return reloadFolder(r.Lab)
	case r.Saved != nil:
		return s.loadSavedLab(r)
	}
	lab, err := s.course.Lab(r.Lab)
	if err != nil {
		return nil, usererr.Errorf("this podschool does not have the running lab %q; `podschool stop` clears it away", r.Lab)
	}
	return lab, nil
}

// reloadFolder reads the lab's folder as it is now, so that its author can edit it and check again.
func reloadFolder(dir string) (*labs.Lab, error) {
	_, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, usererr.Errorf("the running lab's folder %s is gone; put it back, or clear the lab away with `podschool stop`", dir)
	}
	lab, err := course.LoadFolder(dir)
	if err != nil {
		return nil, usererr.Errorf("the running lab no longer loads: %w", err)
	}
	return lab, nil
}

// gradedLab returns the current lab, or an error if it is a playground.
func (s *Session) gradedLab(ctx context.Context) (activeLab, error) {
	active, err := s.currentLab()
	if err != nil {
		return activeLab{}, err
	}
	if !active.lab.Graded() {
		return activeLab{}, errPlayground
	}
	err = s.restoreAttempt(ctx, &active.record)
	return active, err
}

// restoreAttempt begins a new attempt if the history has lost the lab's, as when a damaged file was moved away while the lab ran.
func (s *Session) restoreAttempt(ctx context.Context, r *record) error {
	attempt, err := s.history.Attempt(ctx, r.run())
	if err != nil {
		return err
	}
	if attempt.ID != 0 || !r.Ready || r.isExam() {
		return nil
	}
	r.Attempt, err = s.history.Begin(ctx, r.run())
	if err != nil {
		return err
	}
	return s.writeRecord(*r)
}

// labWithHelp returns the current lab, or an error if it is a playground or an incident, or was never set up.
func (s *Session) labWithHelp(ctx context.Context) (activeLab, error) {
	active, err := s.gradedLab(ctx)
	if err != nil {
		return activeLab{}, err
	}
	if active.Incident != "" {
		return activeLab{}, errIncident
	}
	if active.isExam() {
		return activeLab{}, cmp.Or(s.requireNoExam(active.record), errExamEnded)
	}
	if active.Attempt == 0 {
		return activeLab{}, s.requireRunning(ctx, active.record)
	}
	return active, nil
}

// labToDiagnose returns the current lab or playground with its grader, or an error if it is an incident or is not running.
func (s *Session) labToDiagnose(ctx context.Context) (activeLab, *checkers.Grader, error) {
	active, err := s.currentLab()
	if err != nil {
		return activeLab{}, nil, err
	}
	if active.Incident != "" {
		return activeLab{}, nil, errIncident
	}
	if err := s.requireNoExam(active.record); err != nil {
		return activeLab{}, nil, err
	}
	grader, err := s.grader(ctx, active)
	return active, grader, err
}

func (s *Session) grader(ctx context.Context, active activeLab) (*checkers.Grader, error) {
	if err := s.requireRunning(ctx, active.record); err != nil {
		return nil, err
	}
	return checkers.NewGrader(active.lab.ID, active.lab.Objectives, s.provider(active.record), s.clusterDir(active.Cluster))
}
