package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
)

// A quiz is a run of cards, with no clock.
type quiz struct {
	*card
	questions []study.Question
	at        int
	results   []progress.Step
}

func (s *session) openQuiz(questions []study.Question) {
	if len(questions) == 0 {
		s.notice = "There are no questions to ask."
		return
	}
	q := &quiz{questions: questions}
	q.deal(s)
	s.open(q)
}

// practise opens a chapter's questions, once it knows which are new or due.
func (s *session) practise(chapter string) {
	later(s, func() (study.Agenda, error) { return s.app.Study.Agenda(s.ctx) }, func(a study.Agenda) { s.openQuiz(a.Practice(a.Topic(chapter))) })
}

func (q *quiz) deal(s *session) {
	q.card = newCard(s, q.questions[q.at], func(step progress.Step) { q.results = append(q.results, step) }, func() {
		q.at++
		if q.at == len(q.questions) {
			s.back()
			s.notice = "Done: " + strings.Join(display.Results(studyinterview.TallyOf(q.results)), "; ") + "."
			return
		}
		q.deal(s)
		q.show()
	})
}

func (q *quiz) title() string {
	return fmt.Sprintf("Question %d of %d, on %s", q.at+1, len(q.questions), q.question.Chapter)
}

func (q *quiz) keys() []key.Binding { return append(q.card.keys(), keyBack, keyScroll, keyHelp) }

func (q *quiz) input(msg tea.Msg) {
	if press, _ := msg.(tea.KeyPressMsg); key.Matches(press, keyBack) && !q.captures(press) {
		q.back()
	} else {
		q.card.input(msg)
	}
}
