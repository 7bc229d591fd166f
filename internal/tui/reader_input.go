package tui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/lessons"
)

func (r *reader) input(msg tea.Msg) {
	press, pressed := msg.(tea.KeyPressMsg)
	switch click, clicked := msg.(tea.MouseClickMsg); {
	case r.searching:
		r.editSearch(msg)
	case pressed:
		r.press(press)
	case clicked:
		r.click(r.pager.YOffset() + click.Y)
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
		r.notice = look.Good.Render("✓ Sent to the clipboard.") + " The terminal must allow OSC 52; tmux needs set-clipboard on."
	case key.Matches(msg, keyType) && current.command != "" && r.bench.takesCommands():
		r.bench.typeIn(current.command)
	case key.Matches(msg, digits(len(current.choices), "")):
		r.answer(digit(msg))
	default:
		r.pager.scroll(msg)
	}
}

func (r *reader) click(line int) {
	if at := slices.IndexFunc(r.page.items, func(i item) bool { return i.first <= line && line <= i.last }); at >= 0 {
		r.item = at
		above, exact := slices.BinarySearch(r.page.items[at].choices, line)
		if !exact {
			above--
		}
		r.answer(above)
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
		if r.item = at; !r.pager.shows(r.page.items[at].first) || !r.pager.shows(r.page.items[at].last) {
			r.pager.SetYOffset(r.page.items[at].first - 1)
		}
	}
}

func (r *reader) goOn() {
	switch current, ok := r.current(); {
	case current.simulator != "":
		r.openSimulator(current.simulator)
	case !ok || !current.isQuestion():
		r.goTo(r.page.lineOf(school.Bookmark{Section: questionsID}))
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
			if chapter.ID == r.chapter.ID && lab.Status != school.Passed {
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
			return r.school.Answer(ctx, progress.Question{Chapter: r.chapter.ID, ID: question.ID}, progress.Mark{Correct: question.Choices[choice].Right})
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
		entries = append(entries, entry{text: section.Title, open: func() { r.goTo(r.page.lineOf(school.Bookmark{Section: section.ID})) }})
	}
	contents := newPicker(r.session, r.chapter.Title+": contents", entries)
	contents.cursor = max(0, r.page.sectionAt(r.pager.YOffset())-1)
	return contents
}
