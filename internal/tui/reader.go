package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/lessons"
)

// A reader shows a chapter, and counts it as read when its end has been on the screen.
type reader struct {
	*session
	chapter lessons.Chapter
	pager   pager
	read    bool
}

// A renderedMsg is a chapter wrapped for one width and background.
type renderedMsg struct {
	reader *reader
	text   string
	width  int
	dark   bool
}

func newReader(s *session, chapter lessons.Chapter) *reader {
	return &reader{session: s, chapter: chapter, pager: newPager()}
}

func (r *reader) title() string { return r.chapter.Title }

func (r *reader) keys() []key.Binding {
	return []key.Binding{keyScroll, meaning(keyEnter, "questions"), keyBack}
}

func (r *reader) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case shownMsg:
		now := &session{width: r.width, dark: r.dark} // The real one may change meanwhile.
		return func() tea.Msg { return renderedMsg{r, now.markdown(r.chapter.Text, 0), now.width, now.dark} }
	case renderedMsg:
		if msg.reader == r && msg.width == r.width && msg.dark == r.dark {
			r.pager.fill(msg.text, r.width, r.height)
		}
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, keyBack):
			return send(closeMsg{})
		case key.Matches(msg, keyEnter):
			return tea.Sequence(send(closeMsg{}), send(openMsg{newQuiz(r.session, r.chapter)}))
		}
		r.pager.scroll(msg)
	}
	if r.read || r.pager.TotalLineCount() == 0 || !r.pager.AtBottom() {
		return nil
	}
	r.read = true
	return report(r.school.MarkRead(r.ctx, r.chapter))
}

func (r *reader) view() string { return r.pager.view() }

// report shows an error, if there is one.
func report(err error) tea.Cmd {
	if err == nil {
		return nil
	}
	return send(err)
}
