package lab

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
)

var (
	keyNextTask     = keys.New("n", "next", "n")
	keyPreviousTask = keys.New("p", "previous", "p")
	keyFlag         = keys.New("f", "flag", "f")
)

// A sheet is the screen's own state of an exam or of practice.
type sheet struct {
	selected  int // an index of the tasks
	textLines int // of its text
	// followed is the number of the task that is graded live, or 0.
	followed     int
	cancelFollow context.CancelFunc
	timeWasUp    bool // so the exam is submitted only once by itself
}

func newSheet() sheet { return sheet{cancelFollow: func() {}} }

func (s *sheet) stopFollowing() {
	s.cancelFollow()
	s.followed = 0
}

func (s *Screen) onSheet() bool {
	return s.Current.Exam != nil && s.Current.Running() && s.Current.Watching != ""
}

func (s *Screen) sheetTabs() []tab {
	if s.Current.Exam.Runs() {
		return []tab{taskTab, taskListTab, briefTab}
	}
	return []tab{taskTab, taskListTab, reportTab}
}

// openSheet takes a context that ends with the cluster.
func (s *Screen) openSheet(ctx context.Context) {
	s.sheet = newSheet()
	if s.Current.Exam == nil {
		return
	}
	s.sheet.selected = max(0, len(s.Current.Exam.Turns)-1)
	s.setTab(taskTab)
	s.Window.Tasks.Watch(func(context.Context) { s.runSheetClock(ctx) })
}

// runSheetClock runs off the loop. It reads the sitting each second, since another command may have changed that.
func (s *Screen) runSheetClock(ctx context.Context) {
	const secondsBetweenProbes = 5
	tasks := s.Window.Tasks
	for second := 1; await.Pause(ctx, time.Second) == nil; second++ {
		tasks.Post(s.readSitting)
		if second%secondsBetweenProbes == 0 && s.Session.Problem(ctx) != nil {
			tasks.Post(s.Reload)
		}
	}
}

// readSitting is quick enough for the loop, where no older reading can overtake it.
func (s *Screen) readSitting() {
	sitting, err := s.Session.Sitting()
	if err != nil || !s.onSheet() || sitting.Seed != s.Current.Exam.Seed || len(sitting.Items) != len(s.Current.Exam.Items) {
		return // The lab is being replaced, and a reload will follow.
	}
	before := s.Current.Exam
	changed := *before
	changed.Sitting = sitting
	s.Current.Exam = &changed
	if len(sitting.Turns) != len(before.Turns) {
		s.selectTask(len(sitting.Turns) - 1)
	} else if sitting.InTurn() != before.InTurn() || sitting.Runs() != before.Runs() {
		s.panel.GotoTop()
		s.draw()
	}
	s.followSheet()
	if sitting.Runs() && sitting.Left(time.Now()) == 0 && !s.sheet.timeWasUp && s.Current.Job == nil {
		s.sheet.timeWasUp = true
		s.confirm.Cancel()
		s.submitExam()
	}
}

// followSheet grades the task whose turn it is or, after an exam's grade, the selected one.
func (s *Screen) followSheet() {
	wanted := 0
	switch e := s.Current.Exam; {
	case !s.onSheet():
	case e.InTurn():
		wanted = len(e.Turns)
	case e.Result != nil:
		wanted = s.sheet.selected + 1
	}
	if wanted == s.sheet.followed {
		return
	}
	s.sheet.stopFollowing()
	s.Current.TaskMark = task.Mark{}
	if wanted == 0 {
		return
	}
	ctx, cancel := context.WithCancel(s.Window.Tasks.Context())
	s.sheet.followed = wanted
	s.sheet.cancelFollow = cancel
	tasks := s.Window.Tasks
	tasks.Watch(func(context.Context) {
		const retryAfter = 5 * time.Second
		for ctx.Err() == nil {
			onLoop(ctx, tasks, s.Window.ShowError)(s.Session.FollowTask(ctx, wanted, onLoop(ctx, tasks, s.showTaskMark)))
			_ = await.Pause(ctx, retryAfter) // The loop ends with ctx.
		}
	})
}

func (s *Screen) showTaskMark(mark task.Mark) {
	s.Current.TaskMark = mark
	s.readSitting()
	s.draw()
}

// taskCount leaves out the tasks of practice that have not been dealt.
func taskCount(sitting exam.Sitting) int {
	if sitting.IsPractice() {
		return len(sitting.Turns)
	}
	return len(sitting.Items)
}

func (s *Screen) selectTask(index int) {
	s.sheet.selected = max(0, min(index, taskCount(s.Current.Exam.Sitting)-1))
	s.followSheet()
	if s.tab != taskListTab || s.shellFocused {
		s.setTab(taskTab)
	}
}

func (s *Screen) handleSheetKey(msg tea.KeyPressMsg) {
	e := s.Current.Exam
	isLast := s.sheet.selected == taskCount(e.Sitting)-1
	switch {
	case keys.Match(msg, keyPreviousTask):
		s.selectTask(s.sheet.selected - 1)
	case keys.Match(msg, keyNextTask) && !isLast:
		s.selectTask(s.sheet.selected + 1)
	case s.Current.Job != nil:
	case keys.Match(msg, keyNextTask) && e.InTurn():
		s.confirm.Ask("Give this task up, and see the quickest way?", s.giveUpTask)
	case keys.Match(msg, keyNextTask) && e.CanDeal(time.Now()):
		s.changeSitting(s.Session.DealTask)
		s.focusShell()
	case keys.Match(msg, keyNextTask) && e.IsPractice():
		s.chooseTab(reportTab)
	case keys.Match(msg, keyNextTask):
		s.chooseTab(taskListTab)
	case keys.Match(msg, keyFlag) && e.Runs():
		number := s.sheet.selected + 1
		s.changeSitting(func(ctx context.Context) error { return s.Session.FlagTask(ctx, number) })
	case keys.Match(msg, keys.Submit) && e.Runs():
		s.confirm.Ask(submitQuestion(e.Sitting), s.submitExam)
	}
}

func submitQuestion(sitting exam.Sitting) string {
	question := "End the exam, with " + display.HoursClock(sitting.Left(time.Now())) + " left"
	if len(sitting.Flagged) > 0 {
		question += " and " + theme.Count(len(sitting.Flagged), "task") + " flagged"
	}
	return question + "?"
}

func (s *Screen) changeSitting(change func(context.Context) error) {
	tasks := s.Window.Tasks
	tasks.Save(func(ctx context.Context) error {
		defer tasks.Post(s.readSitting)
		return change(ctx)
	})
}

func (s *Screen) giveUpTask() {
	number := s.sheet.selected + 1
	s.StartJob("Marking the task", func(ctx context.Context, _ Reporter) (func(), error) {
		return s.readSitting, s.Session.GiveUpTask(ctx, number)
	})
}

func (s *Screen) submitExam() {
	s.StartJob("Grading, which waits up to two minutes for what is still settling", func(ctx context.Context, _ Reporter) (func(), error) {
		_, err := s.Session.SubmitExam(ctx)
		return func() {
			s.readSitting()
			if s.onSheet() {
				s.chooseTab(reportTab)
			}
		}, err
	})
}

func (s *Screen) sheetKeys() []key.Binding {
	e := s.Current.Exam
	var bindings []key.Binding
	switch {
	case s.Current.Job != nil:
		bindings = append(bindings, s.cancelKey())
	case e.InTurn() && s.sheet.selected == len(e.Turns)-1:
		bindings = append(bindings, keys.As(keyNextTask, "give up"))
	case e.Runs():
		bindings = append(bindings, keyNextTask, keyPreviousTask, keyFlag, keys.Submit)
	default:
		bindings = append(bindings, keyNextTask, keyPreviousTask)
	}
	for _, t := range s.panelTabs() {
		bindings = s.appendTabKey(bindings, t)
	}
	bindings = append(bindings, s.leaveKey(), keyZoom, keys.As(keys.Scroll, "scroll the text"))
	if s.Class.Joined() {
		bindings = append(bindings, s.Class.HandKey())
	}
	return append(bindings, s.withPrefix(keyStop), keyFocus, keyScrollBack)
}
