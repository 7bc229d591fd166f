package session

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/jsonfile"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
)

// sittingFile is in the exam's saved folder, beside the copy of its tasks.
const sittingFile = "sitting.json"

var (
	// ErrNoExam is the answer to whatever needs an exam.
	ErrNoExam = usererr.Errorf("no exam is running; `podschool exam start ckad` starts one")
	// ErrTimeIsUp is the answer to a change between an exam's deadline and its grade.
	ErrTimeIsUp = usererr.Errorf("the exam's time is up; `podschool exam submit` grades it, and then gives the cluster back to you")

	errExamRuns  = usererr.Errorf("an exam has no check, hint, why, solution or reset; `podschool exam submit` ends it, and explains every lost mark")
	errExamEnded = usererr.Errorf("an exam has no hint, solution or reset; `podschool exam submit` shows the quickest way to each task")
	errPractice  = usererr.Errorf("practice has no check, hint, why, solution or reset; its screen marks a task once that is met, and explains one that you give up")
)

// An Exam is a sitting with its tasks. A round of practice is one too.
type Exam struct {
	exam.Sitting
	Sheet task.Sheet
}

// NewExam takes the function that reads a task.
func NewExam(sitting exam.Sitting, load func(id string) (*task.Task, error)) (*Exam, error) {
	sheet, err := sitting.Sheet(load)
	if err != nil {
		return nil, err
	}
	sheet.Lab.Brief = sitting.Brief()
	sheet.Lab.Minutes = sitting.Minutes
	return &Exam{Sitting: sitting, Sheet: sheet}, nil
}

// saveExam copies the tasks, so that the exam is graded as it was set, however podschool changes.
func (w *Workspace) saveExam(e *Exam) (*savedLab, error) {
	dir, err := w.newSavedFolder()
	if err != nil {
		return nil, err
	}
	for _, drawn := range e.Sheet.Tasks {
		if err := drawn.Save(dir); err != nil {
			return nil, err
		}
	}
	return &savedLab{Folder: filepath.Base(dir), Exam: true}, jsonfile.Write(filepath.Join(dir, sittingFile), e.Sitting)
}

func (r record) isExam() bool { return r.Saved != nil && r.Saved.Exam }

func (w *Workspace) sittingPath(r record) string {
	return filepath.Join(w.path(r.Saved.Folder), sittingFile)
}

func (w *Workspace) readSitting(r record) (exam.Sitting, error) {
	if !r.isExam() {
		return exam.Sitting{}, ErrNoExam
	}
	return jsonfile.Read[exam.Sitting](w.sittingPath(r))
}

func (w *Workspace) loadExam(r record) (Exam, error) {
	sitting, err := w.readSitting(r)
	if err != nil {
		return Exam{}, err
	}
	saved := os.DirFS(w.path(r.Saved.Folder))
	e, err := NewExam(sitting, func(id string) (*task.Task, error) { return task.LoadOne(saved, id) })
	if err != nil {
		return Exam{}, fmt.Errorf("the exam's tasks no longer load: %w; `podschool stop` clears the exam away", err)
	}
	return *e, nil
}

// changeSitting lets one command at a time edit the sitting.
func (w *Workspace) changeSitting(ctx context.Context, r record, edit func(*exam.Sitting) error) error {
	lock, err := lockfile.Wait(ctx, w.sittingPath(r)+".lock")
	if err != nil {
		return err
	}
	defer lock.Close()
	sitting, err := w.readSitting(r)
	if err != nil {
		return err
	}
	if err := edit(&sitting); err != nil {
		return err
	}
	return jsonfile.Write(w.sittingPath(r), sitting)
}

// examRecord is that of an exam whose clock has started.
func (w *Workspace) examRecord(ctx context.Context) (record, error) {
	r, err := w.readRecord()
	switch {
	case errors.Is(err, ErrNoLab), err == nil && !r.isExam():
		return r, ErrNoExam
	case err == nil && !r.Ready:
		return r, w.requireRunning(ctx, r)
	}
	return r, err
}

// Exam returns the exam that was last started, graded or not. If its cluster is down, its clock shows when that stopped.
func (w *Workspace) Exam(ctx context.Context) (Exam, error) {
	r, err := w.examRecord(ctx)
	if err != nil {
		return Exam{}, err
	}
	if state, _ := w.state(ctx, r); state == Lost { // An engine that does not answer counts as Running.
		if err := w.stopClock(ctx, r); err != nil {
			return Exam{}, err
		}
	}
	return w.loadExam(r)
}

// Sitting is the part of Exam that changes, and is much quicker to read.
func (w *Workspace) Sitting() (exam.Sitting, error) {
	r, err := w.readRecord()
	if err != nil {
		return exam.Sitting{}, err
	}
	return w.readSitting(r)
}

// FlagTask marks a task to come back to, or takes that mark away.
func (w *Workspace) FlagTask(ctx context.Context, number int) error {
	r, err := w.examRecord(ctx)
	if err != nil {
		return err
	}
	return w.changeSitting(ctx, r, func(sitting *exam.Sitting) error {
		if number < 1 || number > len(sitting.Items) {
			return usererr.Errorf("the tasks have the numbers from 1 to %d", len(sitting.Items))
		}
		sitting.ToggleFlag(number)
		return nil
	})
}

// runClock starts the clock, or lets it run on after an outage. The learner's certificate expires at the deadline,
// so the cluster itself refuses a later change, and no process has to watch the time.
func (w *Workspace) runClock(ctx context.Context, r record) error {
	return w.changeSitting(ctx, r, func(sitting *exam.Sitting) error {
		now := time.Now().Truncate(time.Second)
		if sitting.Began.IsZero() {
			sitting.Began = now
			sitting.Deal(now)
		}
		sitting.CameBack(now)
		if !sitting.Runs() {
			return nil
		}
		return blueprint.AdmitLearnerUntil(ctx, w.provider(r), w.clusterDir(r.Cluster), sitting.Deadline())
	})
}

// stopClock is for a cluster that is down.
func (w *Workspace) stopClock(ctx context.Context, r record) error {
	last, err := w.provider(r).LastWrite(ctx, w.clusterDir(r.Cluster))
	if err != nil {
		return fmt.Errorf("it is not known when the exam's cluster stopped: %w", err)
	}
	return w.changeSitting(ctx, r, func(sitting *exam.Sitting) error {
		sitting.WentDown(last)
		return nil
	})
}

// requireNoExam is for what would help during an exam. It allows that once the exam is graded.
func (w *Workspace) requireNoExam(r record) error {
	if !r.isExam() {
		return nil
	}
	sitting, err := w.readSitting(r)
	switch {
	case sitting.IsPractice():
		return errPractice
	case err == nil && sitting.Runs():
		return errExamRuns
	}
	return err
}

// ExamDeadline is false unless an exam runs.
func (w *Workspace) ExamDeadline() (time.Time, bool) {
	sitting, err := w.Sitting()
	return sitting.Deadline(), err == nil && sitting.Runs()
}

// requireTimeLeft refuses between an exam's deadline and its grade.
func (w *Workspace) requireTimeLeft(r record) error {
	if !r.isExam() {
		return nil
	}
	sitting, err := w.readSitting(r)
	if err == nil && sitting.Runs() && sitting.Left(time.Now()) == 0 {
		return ErrTimeIsUp
	}
	return err
}
