package tui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/lessons"
)

// A reader shows a chapter with its questions after it, and counts it as read when its end has been on the screen.
type reader struct {
	*session
	chapter lessons.Chapter
	start   string // the section to open at; empty for the bookmark
	pager   pager
	renders latest
	set     typeset
	page    page
	tried   map[int][]int // the choices taken, by question
	item    int           // the command, simulator or question that keys act on, or -1
	read    bool

	field     textinput.Model
	searching bool
	match     int // the line of the last one
}

func newReader(s *session, chapter lessons.Chapter, section string) *reader {
	return &reader{session: s, chapter: chapter, start: section, pager: newPager(), tried: map[int][]int{}, item: -1, field: newField()}
}

func (r *reader) title() string { return r.chapter.Title }

func (r *reader) captures(msg tea.KeyPressMsg) bool { return r.searching && msg.Text != "" }

func (r *reader) keys() (keys []key.Binding) {
	if r.searching {
		return []key.Binding{meaning(keyEnter, "find"), meaning(keyEscape, "cancel")}
	}
	onward := meaning(keyEnter, "questions")
	switch current, ok := r.current(); {
	case ok && current.simulator != "":
		onward = meaning(keyEnter, "open the simulator")
	case ok && current.command != "":
		keys = append(keys, keyCopy)
		if r.bench.takesCommands() {
			keys = append(keys, keyType)
		}
	case ok && len(r.tried[current.question]) == 0:
		keys, onward = append(keys, digits(len(current.choices), "answer")), meaning(keyEnter, "show the question")
	case ok:
		keys, onward = append(keys, digits(len(current.choices), "answer")), meaning(keyEnter, "next question")
		if r.item == len(r.page.items)-1 {
			onward = meaning(keyEnter, "on to the labs")
		}
	}
	if r.field.Value() != "" {
		keys = append(keys, keyNextMatch)
	}
	keys = append(keys, onward)
	if len(r.set.Commands) > 0 {
		keys = append(keys, keyPlayground)
	}
	return append(keys, keyContents, keySearch, keyBack, keyScroll, keyNextItem, keyPriorItem, keyPageDown, keyBottom, keyHelp)
}

func (r *reader) show() {
	width, dark := min(r.width, maxTextWidth), r.dark
	if r.set.width == width && r.set.dark == dark {
		r.renders.outdate()
		r.pager.resize(r.width, r.height)
		return
	}
	type opened struct {
		typeset
		progress.Bookmark
	}
	newest(r.session, &r.renders, func() (o opened, err error) {
		o.typeset, err = setChapter(r.chapter, width, dark)
		if err == nil {
			o.Bookmark, err = r.app.Progress.Bookmark(r.ctx, r.chapter.ID)
		}
		return o, err
	}, func(o opened) {
		if r.page.lines != nil {
			o.Bookmark = r.page.bookmarkAt(r.pager.YOffset())
		} else if r.start != "" {
			o.Bookmark = progress.Bookmark{Section: r.start}
		}
		r.set = o.typeset
		r.pager.resize(r.width, r.height)
		r.compose()
		r.goTo(r.page.lineOf(o.Bookmark))
		r.prepareAhead()
	})
}

func (r *reader) compose() {
	r.page = r.set.compose(r.chapter, r.tried)
	r.pager.SetContentLines(slices.Clone(r.page.lines))
	r.pager.wide = r.page.width > r.width
}

func (r *reader) leave() {
	if r.page.lines != nil {
		place := r.page.bookmarkAt(r.pager.YOffset())
		r.store(func(ctx context.Context) error { return r.app.Progress.SetBookmark(ctx, r.chapter.ID, place) })
	}
}

func (r *reader) current() (item, bool) {
	if r.item < 0 {
		return item{}, false
	}
	return r.page.items[r.item], true
}

func (r *reader) goTo(line int) {
	r.pager.SetYOffset(line)
	r.item = slices.IndexFunc(r.page.items, func(i item) bool { return i.first >= line })
	r.settle()
}

// settle keeps the selection on the screen, and notices the chapter's end.
func (r *reader) settle() {
	if current, ok := r.current(); !ok || !r.pager.shows(current.first) && !r.pager.shows(current.last) {
		r.item = slices.IndexFunc(r.page.items, func(i item) bool { return r.pager.shows(i.first) || i.isQuestion() && r.pager.shows(i.last) })
	}
	if !r.read && r.page.lines != nil && r.pager.shows(len(r.set.Lines)-1) {
		r.read = true
		r.store(func(ctx context.Context) error { return r.app.MarkRead(ctx, r.chapter.ID) })
	}
}
