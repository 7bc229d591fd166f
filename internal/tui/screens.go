package tui

import (
	"context"
	"io"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/sim"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/assignments"
	"github.com/podschool/podschool/internal/tui/finder"
	"github.com/podschool/podschool/internal/tui/home"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/lab"
	"github.com/podschool/podschool/internal/tui/mockinterview"
	"github.com/podschool/podschool/internal/tui/planner"
	"github.com/podschool/podschool/internal/tui/preview"
	"github.com/podschool/podschool/internal/tui/reader"
	"github.com/podschool/podschool/internal/tui/review"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/simulator"
	"github.com/podschool/podschool/internal/tui/widget"
	"github.com/podschool/podschool/lessons"
)

// menu lists the screens that a key opens from home. A new screen of that kind is one more line here.
func (m *model) menu() []home.MenuItem {
	return []home.MenuItem{
		{Key: keys.New("i", "interview", "i"), Open: m.openDefaultLobby},
		{Key: keys.New("n", "incident", "n"), Open: m.openIncidentLevels},
		{Key: keys.New("e", "exam", "e"), Open: m.openExams},
		{Key: keys.New("r", "review", "r"), Open: m.openReview, Due: m.dueCount},
		{Key: keys.New("l", "plan", "l"), Open: m.openPlanner},
		{Key: keys.New("m", "progress", "m"), Open: m.openProgress},
	}
}

func (m *model) dueCount() int {
	return len(m.study.Due.Questions) + len(m.study.Due.Labs)
}

// The functions below build each screen from the parts that it needs.

func (m *model) openHome() {
	m.window.Open(home.New(home.Deps{
		Window:         m.window,
		Study:          m.study,
		Class:          m.class,
		Current:        m.current,
		Menu:           m.menu(),
		Refresh:        m.refresh,
		OpenChapter:    m.openChapter,
		OpenQuestions:  func(id string) { m.openChapter(id, lessons.QuestionsSection) },
		OpenLab:        m.openLab,
		ResumeLab:      m.labScreen.Enter,
		OpenPlayground: m.openPlayground,
		OpenSearch:     func() { m.openSearch("") },
		OpenTask:       m.openTask,
		OpenInterview:  m.openDefaultLobby,
		OpenClass:      m.openAssignments,
		OpenAssignment: m.openAssignment,
	}))
}

func (m *model) openSearch(words string) {
	m.window.Open(finder.New(m.window, m.app.Course, words, m.openFound))
}

func (m *model) openWelcome() {
	first := m.app.Course.Chapters()[0]
	begin := func() { m.window.Replace(m.window.Top(), m.newReader(first, "")) }
	m.window.Open(home.NewWelcome(m.window, first.Title, begin))
}

func (m *model) newReader(chapter lessons.Chapter, section string) *reader.Screen {
	return reader.New(chapter, section, reader.Deps{
		Window:         m.window,
		Progress:       m.app.Progress,
		Study:          m.study,
		Current:        m.current,
		MarkRead:       m.app.MarkRead,
		OnLoaded:       m.prewarmNextLab,
		OpenShell:      m.openShellBeside,
		OpenPlayground: m.openExamplesBeside,
		OpenLab:        m.openLab,
		Close:          m.closeReader,
		SearchCourse:   m.openSearch,
		OpenSimulator:  func(name string) { m.openSimulator(name) },
	})
}

// openSimulator reports whether there is a simulator of that name.
func (m *model) openSimulator(name string) bool {
	opened, err := sim.Open(name)
	if err != nil {
		m.window.ShowError(err)
		return false
	}
	m.window.Open(simulator.New(m.window, opened))
	return true
}

func (m *model) newLabScreen() *lab.Screen {
	return lab.New(lab.Deps{
		Window:  m.window,
		Course:  m.app.Course,
		Session: m.app.Session,
		Current: m.current,
		Class:   m.class,
		Refresh: m.refresh,
		NewReader: func(id, section string) screen.Pane {
			if opened := m.readerOf(id, section); opened != nil {
				return opened
			}
			return nil
		},
		NextStep:    m.afterLab,
		PrewarmStop: m.prewarm.stopFunc,
	})
}

func (m *model) newPreview(request session.Request) *preview.Screen {
	return preview.New(request, preview.Deps{
		Window:    m.window,
		Session:   m.app.Session,
		Current:   m.current,
		LabScreen: m.labScreen,
	})
}

func (m *model) openLobby(options interview.Options) {
	m.window.Open(mockinterview.NewLobby(options, mockinterview.Deps{
		Window:    m.window,
		Course:    m.app.Course,
		Session:   m.app.Session,
		Tracker:   m.app.Study,
		Progress:  m.app.Progress,
		Study:     m.study,
		Current:   m.current,
		LabScreen: m.labScreen,
		Now:       m.app.Now,
		Refresh:   m.refresh,
		Lock:      func(ctx context.Context) (io.Closer, error) { return interview.Lock(ctx, m.app.Home) },
	}))
}

func (m *model) openDefaultLobby() {
	m.openLobby(interview.Options{Minutes: interview.DefaultMinutes})
}

func (m *model) openReview() {
	m.window.Open(review.New(review.Deps{
		Window:   m.window,
		Study:    m.study,
		Refresh:  m.refresh,
		OpenTask: m.openTask,
	}))
}

func (m *model) openQuiz(questions []study.Question) {
	if len(questions) == 0 {
		m.window.Notice = "There are no questions to ask."
		return
	}
	m.window.Open(review.NewQuiz(m.window, m.app.Progress, questions))
}

func (m *model) openPlanner() {
	m.window.Open(planner.New(m.window, m.app.Study))
}

func (m *model) openProgress() {
	render := func(ctx context.Context, width int, _ bool) (string, error) {
		summary, err := m.app.Study.Summary(ctx)
		if err != nil {
			return "", err
		}
		return display.Summary(summary, width), nil
	}
	m.window.Open(widget.NewDocument(m.window, "Progress", render))
}

func (m *model) openAssignments() {
	m.window.Open(assignments.New(assignments.Deps{
		Window:         m.window,
		Class:          m.class,
		Refresh:        m.refresh,
		OpenAssignment: m.openAssignment,
	}))
}
