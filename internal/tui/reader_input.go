package tui

import (
	"context"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

func (r *reader) input(msg tea.Msg) {
	press, pressed := msg.(tea.KeyPressMsg)
	y, clicked := clickedLine(r, msg)
	switch {
	case r.searching:
		r.editSearch(msg)
	case pressed:
		r.press(press)
	case clicked && y < r.pager.Height():
		r.click(r.pager.YOffset() + y)
	default:
		r.pager.scroll(msg)
	}
	r.settle()
}

func (r *reader) press(msg tea.KeyPressMsg) {
	switch current, _ := r.current(); {
	case key.Matches(msg, keyBack):
		r.back()
	case r.page.lines == nil:
	case key.Matches(msg, keyContents):
		r.open(r.contents())
	case key.Matches(msg, keyPlayground) && len(r.set.Commands) > 0:
		r.openPlayground(r.chapter)
	case key.Matches(msg, keySearch):
		r.searching = true
		r.field.Reset()
	case key.Matches(msg, keyNextMatch):
		r.find(1)
	case key.Matches(msg, keyPriorMatch):
		r.find(-1)
	case key.Matches(msg, keyNextItem):
		r.step(1)
	case key.Matches(msg, keyPriorItem):
		r.step(-1)
	case key.Matches(msg, keyEnter):
		r.goOn()
	case key.Matches(msg, keyCopy) && current.command != "":
		r.command(tea.SetClipboard(current.command))
		r.notice = theme.Good.Render("✓ Sent to the clipboard.") + " The terminal must allow OSC 52; tmux needs set-clipboard on."
	case key.Matches(msg, keyType) && current.command != "" && r.bench.takesCommands():
		r.bench.typeIn(current.command)
	case key.Matches(msg, digits(len(current.choices), "")):
		r.answer(digit(msg))
	default:
		r.pager.scroll(msg)
	}
}

// click selects the item on a line. On one of a question's choices it also answers.
func (r *reader) click(line int) {
	at := slices.IndexFunc(r.page.items, func(i item) bool { return i.first <= line && line <= i.last })
	if at < 0 {
		return
	}
	r.item = at
	// The choices that begin on this line or above it.
	if begun, _ := slices.BinarySearch(r.page.items[at].choices, line+1); begun > 0 {
		r.answer(begun - 1)
	}
}

// step selects the next item, or the one before, and brings all of it into view.
func (r *reader) step(by int) {
	at := r.item + by
	if r.item < 0 {
		at, _ = slices.BinarySearchFunc(r.page.items, r.pager.YOffset(), func(i item, line int) int { return i.first - line })
		at += min(by, 0)
	}
	if at >= 0 && at < len(r.page.items) {
		r.item = at
		r.reveal(r.page.items[at])
	}
}

func (r *reader) reveal(i item) {
	if !r.pager.shows(i.first) || !r.pager.shows(i.last) {
		r.pager.SetYOffset(i.first - 1)
	}
}

// goOn never passes over a question that has no answer yet, since scrolling selects one unasked.
func (r *reader) goOn() {
	switch current, ok := r.current(); {
	case current.simulator != "":
		r.openSimulator(current.simulator)
	case !ok || !current.isQuestion():
		r.goTo(r.page.lineOf(progress.Bookmark{Section: questionsID}))
	case len(r.tried[current.question]) == 0:
		r.reveal(current)
		r.notice = fmt.Sprintf("Press 1 to %d to answer, tab to skip, or esc to go back.", len(current.choices))
	case r.item < len(r.page.items)-1:
		r.step(1)
	case len(r.chapter.Labs) > 0:
		r.back()
		r.openLab(r.nextLab())
	default:
		r.back()
	}
}

// nextLab is the chapter's first that is not passed, or else its first.
func (r *reader) nextLab() string {
	for _, chapter := range r.outline.Chapters {
		for _, lab := range chapter.Labs {
			if chapter.ID == r.chapter.ID && lab.Status != study.LabPassed {
				return lab.ID
			}
		}
	}
	return r.chapter.Labs[0]
}

// answer records only the first try, since the corrections lead to the right one.
func (r *reader) answer(choice int) {
	current, _ := r.current()
	if slices.Contains(r.tried[current.question], choice) {
		return
	}
	question := r.chapter.Questions[current.question]
	if len(r.tried[current.question]) == 0 {
		r.store(func(ctx context.Context) error {
			return r.app.Progress.Answer(ctx, progress.Question{Chapter: r.chapter.ID, ID: question.ID}, progress.Mark{Correct: question.Choices[choice].Right})
		})
	}
	r.tried[current.question] = append(r.tried[current.question], choice)
	r.compose()
	current = r.page.items[r.item]
	r.pager.SetYOffset(min(current.choices[choice], max(r.pager.YOffset(), current.last+1-r.pager.Height())))
}

func (r *reader) contents() *picker {
	var entries []entry
	for _, section := range append(r.chapter.Sections(), lessons.Section{ID: questionsID, Title: "Questions"}) {
		entries = append(entries, entry{text: section.Title, open: func() { r.goTo(r.page.lineOf(progress.Bookmark{Section: section.ID})) }})
	}
	contents := newPicker(r.session, r.chapter.Title+": contents", entries)
	contents.cursor = max(0, r.page.sectionAt(r.pager.YOffset())-1)
	return contents
}
