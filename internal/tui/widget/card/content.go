package card

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
	"github.com/podschool/podschool/lessons"
)

// content is all that a card's text depends on, so that a copy can be rendered off the loop.
type content struct {
	question study.Question
	revealed bool
	right    bool
	choice   *lessons.Choice
	given    string
	remark   string
	ticks    uint // a bit for each point of a spoken answer
}

func (c content) spoken() bool { return c.question.Kind == lessons.Spoken }

func (c content) tickCount() int { return bits.OnesCount(c.ticks) }

func (c content) ticked(point int) bool { return c.ticks&(1<<point) != 0 }

func (c *content) toggleTick(point int) { c.ticks ^= 1 << point }

// front renders the question and its choices.
func (c content) front(width int, dark bool) string {
	question := c.question
	text := "\n"
	if question.After != "" {
		text += widget.Markdown("*Following up on:* "+question.After, width, dark) + "\n\n"
	}
	text += widget.Markdown(question.Ask, width, dark)
	if len(question.Choices) > 0 {
		text += "\n"
	}
	for i, choice := range question.Choices {
		mark := " "
		if c.revealed && choice.Right {
			mark = display.Mark(checkers.Passed)
		} else if c.choice == &question.Choices[i] {
			mark = display.Mark(checkers.Failed)
		}
		text += "\n" + widget.Choice("  "+mark, i, widget.Markdown(choice.Text, width-widget.ChoiceIndent, dark))
	}
	return text
}

// back renders the answer, once that is revealed.
func (c content) back(width int, dark bool) string {
	switch {
	case !c.revealed:
		return ""
	case c.spoken():
		return "\n\n" + c.modelAnswer(width, dark)
	default:
		return "\n\n" + c.feedback(width, dark)
	}
}

func (c content) modelAnswer(width int, dark bool) string {
	text := widget.Markdown("**A model answer.** "+c.question.Answer, width, dark)
	text += "\n\n" + theme.Bold.Render("Tick the points that you made:")
	for i, point := range c.question.Points {
		box := "[ ]"
		if c.ticked(i) {
			box = "[" + theme.Accent.Render("x") + "]"
		}
		text += "\n" + widget.Choice(box, i, widget.Markdown(point, width-widget.ChoiceIndent, dark))
	}
	return text
}

func (c content) feedback(width int, dark bool) string {
	var parts []string
	if c.choice == nil && c.given != "" {
		parts = append(parts, theme.Hang("You answered: ", plain.Line(c.given), width))
	}
	if c.remark != "" {
		parts = append(parts, theme.Hang("", plain.Line(c.remark), width))
	} else if c.choice != nil && !c.right {
		parts = append(parts, widget.Markdown("**Not so.** "+c.choice.Feedback, width, dark))
	}
	parts = append(parts, widget.Markdown(display.AnswerKey(c.question), width, dark))
	if c.question.Proof != "" && c.question.Kind != lessons.Selector {
		proof := "On a cluster:\n\n```console\n" + c.question.Proof + "```"
		parts = append(parts, widget.Markdown(proof, width, dark))
	}
	return strings.Join(parts, "\n\n")
}

func (c content) statusLine() string {
	switch {
	case c.spoken() && c.revealed:
		return fmt.Sprintf("Self-assessed, not graded: %d of %d points.", c.tickCount(), len(c.question.Points))
	case c.spoken():
		return theme.Bold.Render("Answer aloud,") + " in about 30 seconds."
	case !c.revealed:
		return "This one is graded, and you have one try."
	case c.given == "":
		return "You passed, which counts as a miss."
	case c.right:
		return theme.Good.Bold(true).Render("✓ Right.")
	default:
		return theme.Bad.Bold(true).Render("✗ Not right.")
	}
}
