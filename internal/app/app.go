// Package app wires podschool's parts together, for the command line and the TUI.
// It also has the few operations that span several parts.
package app

import (
	"context"
	"errors"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/filewatch"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/sqlfile"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/usererr"
)

// Base has the parts that need neither the config nor the progress file.
// So a lab can be stopped, and a home cleaned, whatever is wrong with those.
type Base struct {
	Home      home.Home
	Packs     course.PackStore
	Providers *providers.Set
	Workspace *session.Workspace
	Class     *member.Member
}

// An App has every part.
type App struct {
	*Base
	Course   *course.Course
	Session  *session.Session
	Progress *progress.Store
	Study    study.Tracker
	// Now is the clock of every part. Its zone is the learner's.
	Now func() time.Time
}

// OpenBase opens the home. The embedded cluster is handed in, since only the main program links it.
func OpenBase(embedded cluster.Provider) (*Base, error) {
	h, err := home.Open()
	if err != nil {
		return nil, err
	}
	b := &Base{Home: h, Packs: course.NewPackStore(h.PacksDir())}
	b.Providers = providers.New(h, b.Packs, embedded)
	b.Workspace = session.NewWorkspace(h, b.Providers)
	b.Class = member.New(h.JoinedClassDir(), b.Packs, b.Workspace.Current)
	b.Workspace.Events.Stopped = session.Listeners[session.Stopped]{b.Class.OnStopped}
	return b, nil
}

// Open reads the config and the progress, and adds the home's packs to the course.
func Open(ctx context.Context, base *Base, c *course.Course) (*App, error) {
	config, err := base.Home.ReadConfig()
	if err != nil {
		return nil, usererr.Wrap(err)
	}
	a := &App{Base: base, Course: c, Now: time.Now}
	now := func() time.Time { return a.Now() }
	a.Providers.Configure(config)
	a.Providers.Now = now
	a.Course.LoadPacks(a.Packs)

	a.Progress, err = progress.Open(ctx, a.Home.ProgressFile(), now)
	if errors.Is(err, sqlfile.ErrDamaged) || errors.Is(err, sqlfile.ErrNewer) {
		return nil, usererr.Wrap(err)
	}
	if err != nil {
		return nil, err
	}
	a.Study = study.Tracker{Course: c, Store: a.Progress}
	recorder := study.Recorder{Store: a.Progress}
	a.Session = session.New(a.Workspace, c, recorder, a.Class)
	listen(&a.Workspace.Events, recorder, a.Class)
	return a, nil
}

// listen sets the order in which the progress and the class hear of each event.
func listen(events *session.Events, recorder study.Recorder, class *member.Member) {
	// The class hears of a pass or a hint only once the progress has it.
	events.Checked = session.Listeners[session.Checked]{recorder.OnChecked, class.OnChecked}
	events.HintTaken = session.Listeners[session.HintTaken]{recorder.OnHintTaken, class.OnHintTaken}
	// A cause or a solution that cannot be reported is not shown, and then must not count against the learner.
	events.CauseShown = session.Listeners[session.CauseShown]{class.OnCauseShown, recorder.OnCauseShown}
	events.SolutionShown = session.Listeners[session.SolutionShown]{class.OnSolutionShown, recorder.OnSolutionShown}
	events.IncidentFailed = session.Listeners[session.IncidentFailed]{recorder.OnIncidentFailed}
	events.ExamGraded = session.Listeners[session.ExamGraded]{recorder.OnExamGraded, class.OnExamGraded}
	events.TaskMarked = session.Listeners[session.TaskMarked]{recorder.OnTaskMarked}
	events.Started = session.Listeners[session.Started]{class.OnStarted}
	events.Observed = session.Listeners[session.Observed]{recorder.OnObserved, class.OnObserved}
}

// MarkRead records that a chapter was shown to its end, and tells the class. Each is tried, whatever becomes of the other.
func (a *App) MarkRead(ctx context.Context, chapter string) error {
	progressErr := a.Progress.MarkRead(ctx, chapter)
	classErr := a.Class.ReportRead(ctx, chapter)
	return errors.Join(progressErr, classErr)
}

// OnChange calls notify whenever any command starts, resets or stops a lab, writes progress
// or hears from the class, and when a new day begins. It runs until ctx ends.
func (a *App) OnChange(ctx context.Context, notify func()) {
	files := append(a.Class.StatusFiles(), a.Workspace.RecordFile(), a.Home.ProgressFile())
	fingerprint := func() string { return filewatch.Fingerprint(files...) + a.Now().Format(time.DateOnly) }
	filewatch.OnChange(ctx, fingerprint(), fingerprint, notify)
}

// RemovePack refuses while one of the pack's labs, or its playground, is running.
func (b *Base) RemovePack(name string) error {
	running := b.Workspace.Current()
	if packs.Owns(name, running.Lab) || packs.Owns(name, running.Variant) {
		return usererr.Errorf("the running lab is from the pack %s; run `podschool stop` first", name)
	}
	return b.Packs.Remove(name)
}
