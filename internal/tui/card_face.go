package tui

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

// A face is all that a card's text is drawn from, so that a copy can be drawn off the loop.
type face struct {
	question      study.Question
	turned, right bool
	choice        *lessons.Choice
	given, remark string
	ticks         uint // a bit for each point
}

func (f face) points() int { return bits.OnesCount(f.ticks) }

func (f face) ticked(point int) bool { return f.ticks&(1<<point) != 0 }

// numbered is one entry of a list that keys pick from.
func numbered(mark string, at int, text string) string {
	return "\n" + mark + " " + theme.Accent.Render(fmt.Sprintf("%d)", at+1)) + " " + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", choiceIndent))
}

func (f face) front(width int, dark bool) string {
	q, text := f.question, "\n"
	if q.After != "" {
		text += markdown("*Following up on:* "+q.After, width, dark) + "\n\n"
	}
	text += markdown(q.Ask, width, dark)
	if len(q.Choices) > 0 {
		text += "\n"
	}
	for i, choice := range q.Choices {
		mark := " "
		if f.turned && choice.Right {
			mark = display.Mark(checkers.Passed)
		} else if f.choice == &q.Choices[i] {
			mark = display.Mark(checkers.Failed)
		}
		text += numbered("  "+mark, i, markdown(choice.Text, width-choiceIndent, dark))
	}
	return text
}

func (f face) reverse(width int, dark bool) string {
	if !f.turned {
		return ""
	}
	if f.question.Kind == lessons.Spoken {
		text := "\n\n" + markdown("**A model answer.** "+f.question.Answer, width, dark) + "\n\n" + theme.Bold.Render("Tick the points that you made:")
		for i, point := range f.question.Points {
			box := "[ ]"
			if f.ticked(i) {
				box = "[" + theme.Accent.Render("x") + "]"
			}
			text += numbered(box, i, markdown(point, width-choiceIndent, dark))
		}
		return text
	}
	var parts []string
	if f.choice == nil && f.given != "" {
		parts = append(parts, theme.Hang("You answered: ", plain.Line(f.given), width))
	}
	if f.remark != "" {
		parts = append(parts, theme.Hang("", plain.Line(f.remark), width))
	} else if f.choice != nil && !f.right {
		parts = append(parts, markdown("**Not so.** "+f.choice.Feedback, width, dark))
	}
	parts = append(parts, markdown(display.AnswerKey(f.question), width, dark))
	if f.question.Proof != "" && f.question.Kind != lessons.Selector {
		parts = append(parts, markdown("On a cluster:\n\n```console\n"+f.question.Proof+"```", width, dark))
	}
	return "\n\n" + strings.Join(parts, "\n\n")
}

// prompt is the line under the card.
func (f face) prompt() string {
	switch spoken := f.question.Kind == lessons.Spoken; {
	case spoken && f.turned:
		return fmt.Sprintf("Self-assessed, not graded: %d of %d points.", f.points(), len(f.question.Points))
	case spoken:
		return theme.Bold.Render("Answer aloud,") + " in about 30 seconds."
	case !f.turned:
		return "This one is graded, and you have one try."
	case f.given == "":
		return "You passed, which counts as a miss."
	case f.right:
		return theme.Good.Bold(true).Render("✓ Right.")
	}
	return theme.Bad.Bold(true).Render("✗ Not right.")
}
