package review

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/widget/card"
)

// Quiz asks a series of questions, with no clock.
type Quiz struct {
	*card.Card
	window    *screen.Window
	store     *progress.Store
	questions []study.Question
	index     int
	results   []progress.Step
}

// NewQuiz needs at least one question.
func NewQuiz(window *screen.Window, store *progress.Store, questions []study.Question) *Quiz {
	q := &Quiz{window: window, store: store, questions: questions}
	q.Card = q.newCard()
	return q
}

func (q *Quiz) newCard() *card.Card {
	return card.New(q.window, q.store, q.questions[q.index], card.Hooks{
		Answered: func(result progress.Step) { q.results = append(q.results, result) },
		Next:     q.next,
	})
}

func (q *Quiz) next() {
	if q.index == len(q.questions)-1 {
		results := display.Results(interview.TallyOf(q.results))
		q.window.Back()
		q.window.Notice = "Done: " + strings.Join(results, "; ") + "."
		return
	}
	q.index++
	q.Card = q.newCard()
	q.Show()
}

func (q *Quiz) Title() string {
	return fmt.Sprintf("Question %d of %d, on %s", q.index+1, len(q.questions), q.questions[q.index].Chapter)
}

func (q *Quiz) Keys() []key.Binding {
	return append(q.Card.Keys(), keys.Back, keys.Scroll, keys.Help)
}

func (q *Quiz) Input(msg tea.Msg) {
	press, _ := msg.(tea.KeyPressMsg)
	if keys.Match(msg, keys.Back) && !q.Captures(press) {
		q.window.Back()
		return
	}
	q.Card.Input(msg)
}

func (*Quiz) Leave() {}
