package tui

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	studyplan "github.com/podschool/podschool/internal/study/plan"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A session is what every screen shares. Only its first group of fields, and mirrored, may be used off the TUI's loop.
type session struct {
	ctx             context.Context
	app             *app.App
	tasks, watchers sync.WaitGroup
	send            func(tea.Msg)
	abort           func()
	trace           atomic.Pointer[string] // of the first panic

	opening       app.StartScreen
	width, height int // of a screen
	dark, cramped bool
	stack         []screen
	bench         *bench // which goes on while other screens are shown
	ahead         ahead
	outline       study.Outline
	agenda        study.Agenda
	due           study.Due
	plan          studyplan.Plan // the zero value, with no goal
	class         member.Status
	offline       error                  // why the last sync with the class failed
	mirrored      atomic.Pointer[string] // the screen, while it says that it is watched
	status        labsession.Status
	outlines      latest
	statuses      latest
	notice        string // in place of the footer, until the next key
	commands      []tea.Cmd
	stored        chan struct{} // closes when the last write has ended
}

func newSession(ctx context.Context, course *app.App, opening app.StartScreen) *session {
	s := &session{ctx: ctx, app: course, opening: opening, width: 80, height: 24 - chromeLines, dark: true, stored: make(chan struct{})}
	close(s.stored)
	s.bench = newBench(s)
	return s
}

func (s *session) begin() {
	if s.opening.Board != nil {
		d := &desk{session: s, client: s.opening.Board}
		s.open(&board{desk: d})
		if s.opening.Watch > 0 {
			d.watchScreen(s.opening.Watch)
		}
		s.spawnWatcher(d.watch)
		return
	}
	if s.opening.Simulator != "" && s.openSimulator(s.opening.Simulator) {
		return
	}
	s.open(&home{session: s})
	switch {
	case s.opening.Start.Lab != nil:
		s.launch(s.opening.Start)
	case s.opening.Interview != nil:
		s.open(newLobby(s, *s.opening.Interview))
	case s.opening.Chapter != "":
		s.practise(s.opening.Chapter)
	case s.opening.Review:
		s.open(&review{session: s})
	case s.app.Home.FirstVisit() && !s.app.Class.Status().Joined(): // A class has its own first step.
		s.open(&welcome{session: s})
	}
}

func (s *session) top() screen { return s.stack[len(s.stack)-1] }

// open goes back to a screen that is open already.
func (s *session) open(next screen) {
	if !slices.Contains(s.stack, next) {
		s.stack = append(s.stack, next)
	}
	for s.top() != next {
		s.pop()
	}
	next.show()
}

func (s *session) pop() {
	s.top().leave()
	s.stack = s.stack[:len(s.stack)-1]
}

func (s *session) back() {
	s.pop()
	s.top().show()
}

func (s *session) replace(next screen) {
	s.pop()
	s.open(next)
}

func (s *session) openChapter(id, section string) {
	if chapter, err := s.app.Course.Chapter(id); !s.complain(err) {
		s.open(newReader(s, chapter, section))
	}
}

func (*session) captures(tea.KeyPressMsg) bool { return false }
func (*session) leave()                        {}

func (s *session) command(c tea.Cmd) { s.commands = append(s.commands, c) }

// complain shows an error, if there is one, and reports whether there was.
func (s *session) complain(err error) bool {
	if err != nil {
		s.notice = theme.Bad.Render("✗ " + plain.Line(err.Error()))
	}
	return err != nil
}

// refresh reads progress and the running lab apart, since the second can wait on a container engine.
func (s *session) refresh() {
	stored := s.stored
	newest(s, &s.outlines, func() (effect, error) {
		<-stored
		outline, outlineErr := s.app.Study.Outline(s.ctx)
		agenda, err := s.app.Study.Agenda(s.ctx)
		due, plan := agenda.Due(), studyplan.Plan{}
		if agenda.Goal.MinutesADay > 0 {
			plan = studyplan.New(agenda.Learner, agenda.Goal)
		}
		class := s.app.Class.Status()
		return func() {
			s.outline, s.agenda, s.due, s.plan = outline, agenda, due, plan
			s.hear(class)
		}, cmp.Or(outlineErr, err)
	}, func(use effect) { use() })
	newest(s, &s.statuses, func() (standing, error) { return readStanding(s.ctx, s.app), nil }, s.bench.sync)
}
