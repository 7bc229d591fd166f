// Package lab is the screen on which the learner works on the current lab: a shell, and a panel of tabs.
package lab

import (
	"context"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/widget"
	"github.com/podschool/podschool/labs"
)

// Deps is what the lab screen needs from the rest of the program.
type Deps struct {
	Window  *screen.Window
	Course  *course.Course
	Session *session.Session
	Current *state.CurrentLab
	Class   *state.Class
	Refresh func()
	// NewReader returns a chapter to show beside the shell, or nil if there is no such chapter.
	NewReader func(chapterID, section string) screen.Pane
	// NextStep names what to do after the current lab.
	NextStep func() (text string, open func())
	// PrewarmStop returns a function that stops whichever prewarmer is running now.
	PrewarmStop func() func()
}

// Screen is the lab screen. There is one, and it keeps Current up to date also while it is closed.
type Screen struct {
	screen.Wide
	Deps
	reloads   screen.Sequence
	everShown bool // until then it opens no shell and no watch
	stopWatch context.CancelFunc

	// shellFocused can be true with no shell: while one is still to come, or after it has ended.
	shellFocused  bool
	afterPrefix   bool // the last key was ctrl+g
	scrollingBack bool
	zoomed        bool
	typeahead     widget.Typeahead // waits for a shell
	forPrompt     widget.Typeahead // waits for the first prompt of the shell that is open
	confirm       widget.Confirmation
	awaitsPrompt  bool // the shell that is open has yet to show one
	// showsOutput says that a narrow screen has the shell's last lines below the chapter, since a command was run from there.
	showsOutput bool

	tab          tab
	objective    int  // the selected one
	revealing    bool // a cause is about to be shown
	panel        widget.Pager
	panelRenders screen.Sequence
	sheet        sheet

	chapter screen.Pane       // beside the shell, or nil
	edits   []state.ShellTask // whose files wait for a work folder
	editor  editorState       // of the one that a listing was opened in

	sidePicture        string // the picture beside or below the shell
	sidePictureRenders screen.Sequence
}

// New returns the lab screen, which has no lab until Reload, Sync or Start gives it one.
func New(deps Deps) *Screen {
	return &Screen{Deps: deps, panel: widget.NewPager(), tab: briefTab, stopWatch: func() {}, sheet: newSheet()}
}

func (s *Screen) Title() string {
	if s.Current.Incident != nil {
		return s.Current.Incident.Title()
	}
	if s.chapter != nil && !s.Current.Lab.Graded() {
		return s.chapter.Title()
	}
	return widget.LabTitle(s.Current.Lab)
}

func (s *Screen) Show() {
	s.everShown = true
	s.afterPrefix = false
	s.updateWatch()
	s.followSheet()
	s.draw()
}

func (s *Screen) Leave() {
	s.Current.Incident = nil
	s.confirm.Cancel()
	s.closeChapter()
}

// Reload reads the current lab again, since another command may have changed it.
func (s *Screen) Reload() {
	read := func(ctx context.Context) (state.LabRecord, error) { return state.ReadLab(ctx, s.Session), nil }
	screen.LoadLatest(s.Window.Tasks, &s.reloads, read, s.apply)
}

// Sync takes a record that was read just now, in place of any Reload that is under way.
func (s *Screen) Sync(record state.LabRecord) {
	s.reloads.DropPending()
	s.apply(record)
}

func (s *Screen) apply(record state.LabRecord) {
	current := s.Current
	if current.Rebuilding() {
		return // The job reads the record again when it ends.
	}
	if record.Err != nil {
		s.Window.ShowError(record.Err)
	}
	oldFiles := current.Status.Files
	newFiles := record.Status.Files
	if current.Shell != nil && oldFiles != "" && newFiles != "" && newFiles != oldFiles {
		s.Window.Notice = "Another lab was started. Its files are in " + plain.Line(newFiles)
	}
	if record.Status.Handover != current.Status.Handover {
		current.Failure = nil
	}
	current.Status = record.Status
	switch {
	case record.Lab == nil:
		current.Status.State = session.None
	case current.Lab == nil || current.Lab.Key() != record.Lab.Key():
		s.switchLab(record.Lab)
	default:
		current.Lab = record.Lab // It is the version that was started, which the course may no longer have.
	}
	current.Hints = record.Hints
	current.Exam = record.Exam
	s.updateWatch()
	s.followSheet()
	if !current.Starting() {
		s.typeahead = nil
	}
	s.draw()
}

func (s *Screen) switchLab(lab *labs.Lab) {
	s.Current.Lab = lab
	s.Current.Live = state.Live{}
	s.Current.Exam = nil
	s.objective = 0
	s.setTab(s.firstTab())
}
