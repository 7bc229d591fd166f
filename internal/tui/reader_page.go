package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

// questionsID is the section that the reader adds to a chapter.
const questionsID = "questions"

// A typeset is all of a chapter's Markdown, rendered for one width and background. That is too slow to do on the loop.
type typeset struct {
	lessons.Layout
	heading   string
	questions []setQuestion
	width     int
	dark      bool
}

type setQuestion struct {
	ask               string
	choices, feedback []string
}

// choiceIndent holds the pointer's margin, a mark and a number.
const choiceIndent = 7

func setChapter(chapter lessons.Chapter, width int, dark bool) (typeset, error) {
	layout, err := chapter.LayOut(width, dark)
	set := typeset{Layout: layout, heading: markdown("## Questions", width, dark), width: width, dark: dark}
	for _, question := range chapter.Questions {
		q := setQuestion{ask: markdown(question.Ask, width-2, dark)}
		for _, choice := range question.Choices {
			verdict := "**Not so.** "
			if choice.Right {
				verdict = "**Right.** "
			}
			q.choices = append(q.choices, markdown(choice.Text, width-choiceIndent, dark))
			q.feedback = append(q.feedback, markdown(verdict+choice.Feedback, width-choiceIndent-2, dark))
		}
		set.questions = append(set.questions, q)
	}
	return set, err
}

// A page is a typeset with the learner's answers in it.
type page struct {
	lines    []string
	width    int
	sections []lessons.Anchor // the first is the opening, which has no id
	items    []item
}

// An item is a command, a simulator or a question, with the lines that it takes.
type item struct {
	first, last int
	command     string
	simulator   string
	question    int
	choices     []int // the first line of each
}

func (i item) isQuestion() bool { return i.choices != nil }

func (t typeset) compose(chapter lessons.Chapter, tried map[int][]int) page {
	p := page{lines: slices.Clone(t.Lines), width: lipgloss.Width(strings.Join(t.Lines, "\n"))}
	p.sections = slices.Concat([]lessons.Anchor{{}}, t.Sections, []lessons.Anchor{{Line: len(t.Lines) + 1, Text: questionsID}})
	for _, command := range t.Commands {
		p.items = append(p.items, item{first: command.Line, last: command.Line, command: command.Text})
	}
	for _, simulator := range t.Simulators {
		p.items = append(p.items, item{first: simulator.Line, last: simulator.Line, simulator: simulator.Text})
	}
	slices.SortFunc(p.items, func(a, b item) int { return a.first - b.first })
	add := func(label, later, text string) {
		for line := range strings.SplitSeq(text, "\n") {
			p.lines, label = append(p.lines, label+line), later
		}
	}
	add("", "", "\n"+t.heading)
	indent := strings.Repeat(" ", choiceIndent)
	for i, q := range t.questions {
		add("", "", "")
		one := item{first: len(p.lines), question: i}
		add("  ", "  ", theme.Bold.Render(fmt.Sprintf("Question %d of %d", i+1, len(t.questions)))+"\n"+q.ask+"\n")
		for j, choice := range chapter.Questions[i].Choices {
			one.choices = append(one.choices, len(p.lines))
			mark, taken := " ", slices.Contains(tried[i], j)
			if taken && choice.Right {
				mark = display.Mark(checkers.Passed)
			} else if taken {
				mark = display.Mark(checkers.Failed)
			}
			add("  "+mark+" "+theme.Accent.Render(fmt.Sprintf("%d)", j+1))+" ", indent, q.choices[j])
			if taken {
				add(indent+theme.Faint.Render("│ "), indent+theme.Faint.Render("│ "), q.feedback[j])
			}
		}
		one.last = len(p.lines) - 1
		p.items = append(p.items, one)
	}
	return p
}

func (p page) sectionAt(line int) int {
	at, exact := slices.BinarySearchFunc(p.sections, line, func(a lessons.Anchor, line int) int { return a.Line - line })
	if exact {
		return at
	}
	return at - 1
}

func (p page) lengthOf(section int) float64 {
	end := len(p.lines)
	if section+1 < len(p.sections) {
		end = p.sections[section+1].Line
	}
	return float64(max(1, end-p.sections[section].Line))
}

func (p page) bookmarkAt(line int) progress.Bookmark {
	at := p.sectionAt(line)
	return progress.Bookmark{Section: p.sections[at].Text, Share: float64(line-p.sections[at].Line) / p.lengthOf(at)}
}

// lineOf is the top, for a section that the chapter no longer has.
func (p page) lineOf(place progress.Bookmark) int {
	at := slices.IndexFunc(p.sections, func(a lessons.Anchor) bool { return a.Text == place.Section })
	if at < 0 {
		return 0
	}
	return p.sections[at].Line + int(place.Share*p.lengthOf(at)+0.5)
}
