package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/lessons"
)

// A quiz asks a chapter's questions, one at a time.
type quiz struct {
	*session
	chapter       lessons.Chapter
	pager         pager
	index, cursor int
	answered      bool
}

func newQuiz(s *session, chapter lessons.Chapter) *quiz {
	return &quiz{session: s, chapter: chapter, pager: newPager()}
}

func (q *quiz) question() lessons.Question { return q.chapter.Questions[q.index] }

func (q *quiz) title() string {
	return fmt.Sprintf("%s: question %d of %d", q.chapter.Title, q.index+1, len(q.chapter.Questions))
}

func (q *quiz) keys() []key.Binding {
	if q.answered {
		return []key.Binding{meaning(keyEnter, "go on"), keyScroll, keyBack}
	}
	return []key.Binding{keyDown, meaning(keyEnter, "answer"), keyBack}
}

func (q *quiz) update(msg tea.Msg) (cmd tea.Cmd) {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		cmd = q.press(press)
	}
	text, cursorLine := q.text()
	q.pager.fill(text, q.width, q.height)
	if !q.answered {
		q.pager.SetYOffset(cursorLine + 3 - q.pager.Height())
	}
	return cmd
}

func (q *quiz) press(msg tea.KeyPressMsg) tea.Cmd {
	enter := key.Matches(msg, keyEnter)
	switch {
	case key.Matches(msg, keyBack), enter && q.answered && q.index == len(q.chapter.Questions)-1:
		return send(closeMsg{})
	case enter && q.answered:
		q.index, q.cursor, q.answered = q.index+1, 0, false
	case enter:
		q.answered = true
		q.pager.GotoTop()
		return report(q.school.Answer(q.ctx, q.chapter, q.question(), q.question().Choices[q.cursor]))
	case q.answered:
		q.pager.scroll(msg)
	case key.Matches(msg, keyUp):
		q.cursor = max(0, q.cursor-1)
	case key.Matches(msg, keyDown):
		q.cursor = min(len(q.question().Choices)-1, q.cursor+1)
	}
	return nil
}

// text has all the choices. After the answer it has the chosen one and the right one, each with its reason.
func (q *quiz) text() (text string, cursorLine int) {
	parts := []string{"\n" + q.markdown(q.question().Ask, 0)}
	add := func(mark, markdown string) {
		parts = append(parts, lipgloss.JoinHorizontal(lipgloss.Top, mark+" ", q.markdown(markdown, 2)))
	}
	chosen := q.question().Choices[q.cursor]
	if q.answered && !chosen.Right {
		add(look.Mark(checkers.Failed), chosen.Text+"\n\n**Not so.** "+chosen.Feedback)
	}
	for i, choice := range q.question().Choices {
		switch {
		case q.answered && choice.Right:
			add(look.Mark(checkers.Passed), choice.Text+"\n\n**This is right.** "+choice.Feedback)
		case q.answered:
		case i == q.cursor:
			cursorLine = lipgloss.Height(strings.Join(parts, "\n\n")) + 1
			add(look.Accent.Bold(true).Render(">"), choice.Text)
		default:
			add(look.Mark(""), choice.Text)
		}
	}
	return strings.Join(parts, "\n\n"), cursorLine
}

func (q *quiz) view() string { return q.pager.view() }
