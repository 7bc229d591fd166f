package tui

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

// A card asks one question of any kind, takes one answer, and records it.
type card struct {
	*session
	face
	answered func(progress.Step)
	next     func()
	pager    pager
	field    textinput.Model
	renders  latest
	drawn    bool // until then, a key is one too many for the card before
}

func newCard(s *session, question study.Question, answered func(progress.Step), next func()) *card {
	c := &card{session: s, face: face{question: question}, answered: answered, next: next, pager: newPager(), field: newField()}
	c.field.Prompt = "Your answer: "
	return c
}

func (c *card) typing() bool {
	return !c.turned && (c.question.Kind == lessons.Number || c.question.Kind == lessons.Selector)
}

func (c *card) captures(msg tea.KeyPressMsg) bool { return c.typing() && msg.Text != "" }

func (c *card) keys() []key.Binding {
	switch spoken := c.question.Kind == lessons.Spoken; {
	case spoken && c.turned:
		return []key.Binding{digits(len(c.question.Points), "tick a point"), meaning(keyEnter, "next")}
	case c.turned:
		return []key.Binding{meaning(keyEnter, "next")}
	case spoken:
		return []key.Binding{meaning(keyEnter, "I have answered")}
	case c.typing():
		return []key.Binding{meaning(keyEnter, "answer"), keyGiveUp}
	}
	return []key.Binding{digits(len(c.question.Choices), "answer"), keyGiveUp}
}

func (c *card) show() { c.draw(false) }

// draw can bring the reverse of the card into view.
func (c *card) draw(toReverse bool) {
	c.pager.resize(c.width, c.height-1)
	c.field.SetWidth(c.width - len(c.field.Prompt) - 1)
	shown, width, dark := c.face, min(c.width, maxTextWidth), c.dark
	newest(c.session, &c.renders, func() ([2]string, error) { return [2]string{shown.front(width, dark), shown.reverse(width, dark)}, nil }, func(sides [2]string) {
		c.pager.fill(sides[0] + sides[1])
		if toReverse {
			c.pager.SetYOffset(strings.Count(sides[0], "\n") + 1)
		}
		c.drawn = true
	})
}

func (c *card) input(msg tea.Msg) {
	press, _ := msg.(tea.KeyPressMsg)
	switch q := c.question; {
	case !c.drawn:
	case q.Kind == lessons.Spoken:
		c.assess(msg)
	case c.turned && key.Matches(press, keyEnter):
		c.next()
	case c.turned:
		c.pager.scroll(msg)
	case key.Matches(press, keyGiveUp):
		c.turn(false, "")
	case c.typing():
		c.edit(msg)
	case key.Matches(press, digits(len(q.Choices), "")):
		c.choice = &q.Choices[digit(press)]
		c.turn(c.choice.Right, c.choice.Text)
	default:
		c.pager.scroll(msg)
	}
}

func (c *card) edit(msg tea.Msg) {
	press, _ := msg.(tea.KeyPressMsg)
	switch _, wheel := msg.(tea.MouseWheelMsg); {
	case key.Matches(press, keyEnter):
		if right, remark, err := c.question.Grade(c.field.Value()); !c.complain(err) {
			c.remark = remark
			c.turn(right, c.field.Value())
		}
	case wheel, press.Text == "" && key.Matches(press, keyUp, keyDown, keyPageUp, keyPageDown):
		c.pager.scroll(msg)
	default:
		c.field, _ = c.field.Update(msg) // Its commands blink, and read the clipboard.
	}
}

func (c *card) assess(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyEnter) && !c.turned:
		c.turned = true
		c.draw(true)
	case key.Matches(press, keyEnter):
		c.record(progress.Mark{Points: c.points(), OutOf: len(c.question.Points)})
		c.next()
	case c.turned && key.Matches(press, digits(len(c.question.Points), "")):
		c.ticks ^= 1 << digit(press)
		c.draw(false)
	default:
		c.pager.scroll(msg)
	}
}

func (c *card) turn(right bool, given string) {
	c.turned, c.right, c.given = true, right, given
	c.record(progress.Mark{Correct: right})
	c.draw(true)
}

func (c *card) record(mark progress.Mark) {
	c.store(func(ctx context.Context) error { return c.app.Progress.Answer(ctx, c.question.Key(), mark) })
	step := progress.Step{Chapter: c.question.Chapter, Question: c.question.ID, Mark: &mark, Given: c.given}
	for i, point := range c.question.Points {
		if !c.ticked(i) {
			step.Unmet = append(step.Unmet, point)
		}
	}
	c.answered(step)
}

func (c *card) view() (string, *tea.Cursor) {
	if !c.turned && !c.typing() && !c.pager.AtBottom() {
		return c.pager.view() + "\n" + theme.Warning.Render("Scroll down for the rest, before you answer."), nil
	} else if !c.typing() || !c.drawn {
		return c.pager.view() + "\n" + c.prompt(), nil
	}
	cursor := c.field.Cursor()
	cursor.Y = c.height - 1
	return c.pager.view() + "\n" + c.field.View(), cursor
}
