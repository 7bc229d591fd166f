package tui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/widget"
)

func (m *model) openExams() {
	var entries []widget.Entry
	if m.current.Reachable() && m.current.Lab.IsSheet() {
		entries = append(entries, widget.Entry{Text: "Go back to: " + m.current.Lab.Title, Open: m.labScreen.Enter})
	}
	entries = append(entries, widget.Entry{
		Text: fmt.Sprintf("Practise tasks for speed, for %d minutes", exam.PracticeMinutes),
		Open: func() { m.previewPractice(exam.PracticeMinutes) },
	})
	for _, goal := range exam.Goals {
		text := fmt.Sprintf("Rehearse the %s, in %d minutes", strings.ToUpper(goal), exam.DefaultMinutes)
		entries = append(entries, widget.Entry{Text: text, Open: func() { m.previewRehearsal(goal) }})
	}
	m.window.Open(widget.NewPicker(m.window, "Exams and practice", entries))
}

func (m *model) previewPractice(minutes int) {
	m.previewRequest(func(ctx context.Context) (session.Request, error) { return m.app.DrawPractice(ctx, nil, minutes, "") })
}

func (m *model) previewRehearsal(goal string) {
	m.previewRequest(func(ctx context.Context) (session.Request, error) {
		return m.app.DrawExam(ctx, goal, rand.Uint64N(exam.MaxSeed), exam.DefaultMinutes, "")
	})
}

// openClassExam goes back to the exam if it is the current lab.
func (m *model) openClassExam(id string) {
	if m.current.Reachable() && m.current.Lab.Key() == id {
		m.labScreen.Enter()
		return
	}
	m.previewRequest(func(ctx context.Context) (session.Request, error) { return m.app.DrawClassExam(ctx, id, "") })
}

func (m *model) examRuns() bool {
	_, runs := m.app.Session.ExamDeadline()
	return runs
}

// returnToExam opens the lab screen once the lab has been read, since every second counts.
func (m *model) returnToExam() {
	from := m.window.Top()
	read := func(ctx context.Context) (state.LabRecord, error) { return state.ReadLab(ctx, m.app.Session), nil }
	screen.Load(m.window.Tasks, read, func(record state.LabRecord) {
		m.labScreen.Sync(record)
		if m.window.Top() == from && record.Exam != nil {
			m.labScreen.Enter()
		}
	})
}
