package tui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/moved"
	"github.com/podschool/podschool/internal/search"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/board"
	"github.com/podschool/podschool/internal/tui/reader"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/labs"
)

// openStartScreen opens the screen that the command line asked for.
func (m *model) openStartScreen() {
	if m.start.Board != nil {
		board.Open(m.window, m.start.Board, m.start.Watch)
		return
	}
	if m.start.Simulator != "" {
		opened := m.openSimulator(m.start.Simulator)
		if opened {
			return
		}
	}
	m.openHome()
	switch {
	case m.start.Start.Lab != nil:
		m.newPreview(m.start.Start).Launch()
	case m.start.Interview != nil:
		m.openLobby(*m.start.Interview)
	case m.start.Chapter != "":
		m.openPractice(m.start.Chapter)
	case m.start.Review:
		m.openReview()
	case m.examRuns():
		m.returnToExam()
	case m.app.Home.FirstVisit() && !m.app.Class.Status().Joined(): // A class has its own first step.
		m.openWelcome()
	}
}

// openChapter opens at the bookmark if section is empty.
func (m *model) openChapter(id, section string) {
	if opened := m.readerOf(id, section); opened != nil {
		m.window.Open(opened)
	}
}

// readerOf shows an error, and returns nil, if there is no such chapter.
func (m *model) readerOf(id, section string) *reader.Screen {
	id, section = moved.Section(id, section) // A pack may cite a section by an earlier name.
	chapter, err := m.app.Course.Chapter(id)
	if err != nil {
		m.window.ShowError(err)
		return nil
	}
	return m.newReader(chapter, section)
}

// openFound opens a result of the search, at the word that matched.
func (m *model) openFound(result search.Result) {
	if result.Kind == search.Lab {
		m.openLab(result.ID)
		return
	}
	id, section, _ := strings.Cut(result.ID, "/")
	opened := m.readerOf(id, section)
	if opened == nil {
		return
	}
	if len(result.Matches) > 0 {
		opened.Seek(result.Line[result.Matches[0][0]:result.Matches[0][1]])
	}
	m.window.Open(opened)
}

// afterLab is the chapter's next lab, or else the next chapter. It closes the lab screen first.
func (m *model) afterLab() (text string, open func()) {
	fromHome := func(next func()) func() {
		return func() {
			m.window.Open(m.window.Screens()[0])
			next()
		}
	}
	id := m.current.Lab.Key()
	if incident.IsID(id) {
		return "another incident", fromHome(m.openIncidentLevels)
	}
	chapters := m.study.Outline.Chapters
	isCurrent := func(entry study.LabEntry) bool { return entry.ID == id }
	for i, chapter := range chapters {
		if !slices.ContainsFunc(chapter.Labs, isCurrent) {
			continue
		}
		for _, entry := range chapter.Labs {
			if entry.Status != study.LabPassed && !isCurrent(entry) {
				return "the lab " + strconv.Quote(entry.Title), fromHome(func() { m.openLab(entry.ID) })
			}
		}
		if i+1 < len(chapters) {
			return "the chapter " + strconv.Quote(chapters[i+1].Title), fromHome(func() { m.openChapter(chapters[i+1].ID, "") })
		}
	}
	return "the course", fromHome(func() {})
}

// openLab goes back to the lab if it is the current one, and otherwise shows its brief.
func (m *model) openLab(id string) {
	if m.current.Reachable() && m.current.Lab.Key() == id {
		m.labScreen.Enter()
		return
	}
	m.previewLab(id, "")
}

// previewLab lets the session pick a variant if none is given.
func (m *model) previewLab(id, variant string) {
	m.preview(func(context.Context) (*labs.Lab, error) { return m.app.Course.Lab(id) }, variant)
}

func (m *model) preview(load func(context.Context) (*labs.Lab, error), variant string) {
	m.previewRequest(func(ctx context.Context) (session.Request, error) {
		lab, err := load(ctx)
		return session.Request{Lab: lab, Variant: variant}, err
	})
}

func (m *model) previewRequest(load func(context.Context) (session.Request, error)) {
	from := m.window.Top()
	screen.Load(m.window.Tasks, load, func(request session.Request) {
		if m.window.Top() == from {
			m.window.Open(m.newPreview(request))
		}
	})
}

// openPractice asks those of a chapter's questions that are new or due.
func (m *model) openPractice(chapterID string) {
	screen.Load(m.window.Tasks, m.app.Study.Agenda, func(agenda study.Agenda) {
		m.openQuiz(agenda.Practice(agenda.Topic(chapterID)))
	})
}

// openTask opens the screen on which a task of the plan or the review is done.
func (m *model) openTask(task study.Task) {
	switch task.Kind {
	case study.Read:
		m.openChapter(task.Chapter, "")
	case study.Answer, study.Rehearse, study.Review:
		m.openQuiz(task.Questions)
	case study.Solve:
		m.openLab(task.Lab.ID)
	case study.SolveAgain:
		m.previewLab(task.Lab.ID, task.Variant)
	case study.Incident:
		m.previewIncident(task.Level, task.Lab.Fault)
	case study.Practise:
		m.previewPractice(task.PracticeMinutes())
	case study.SitExam:
		m.previewRehearsal(task.Goal)
	case study.Mock:
		m.openLobby(interview.Options{Minutes: study.Minutes(task.Length)})
	}
}

// openAssignment opens the chapter, the lab or the exam that a class has assigned.
func (m *model) openAssignment(item protocol.Item) {
	if item.Exam != "" {
		m.openClassExam(item.ID)
		return
	}
	if _, err := m.app.Course.Chapter(item.ID); err == nil {
		m.openChapter(item.ID, "")
		return
	}
	if _, err := m.app.Course.Summary(item.LabID()); err == nil {
		m.openLab(item.LabID())
		return
	}
	m.window.ShowError(fmt.Errorf("%s is not in this podschool; wait for the class's packs to arrive, or else upgrade it", item.ID))
}
