package tui

import (
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	catalogue "github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// openLab goes to the bench if the lab is on it, and otherwise shows its brief.
func (s *session) openLab(id string) {
	if b := s.bench; b.inUse() && b.lab.Key() == id {
		b.enter()
	} else {
		s.previewLab(id, "")
	}
}

// previewLab leaves the variant to the session, if it is given none.
func (s *session) previewLab(id, variant string) {
	from := s.top()
	later(s, func() (*labs.Lab, error) { return s.app.Course.Lab(id) }, func(lab *labs.Lab) {
		if s.top() == from {
			s.open(&preview{session: s, Request: labsession.Request{Lab: lab, Variant: variant}, pager: newPager()})
		}
	})
}

// launch starts at once, unless it has to ask about a lab that is running.
func (s *session) launch(request labsession.Request) {
	p := &preview{session: s, Request: request, pager: newPager(), launching: true}
	s.open(p)
	later(s, func() (standing, error) { return readStanding(s.ctx, s.app), nil }, func(now standing) {
		p.launching = false
		s.statuses.outdate()
		s.bench.sync(now)
		if s.top() == screen(p) {
			p.proceed()
		}
	})
}

// openPlayground goes back to the one that is running, if that is the one asked for. No chapter asks for any.
func (s *session) openPlayground(chapter lessons.Chapter) {
	b := s.bench
	if b.inUse() && !b.lab.Graded() && (chapter.ID == "" || b.lab.Variants()[0] == chapter.ID) {
		b.enter()
		return
	}
	workers := chapter.Workers
	if chapter.ID == "" {
		workers = catalogue.PlaygroundWorkers
	}
	if lab, err := s.app.Course.Playground(chapter.ID, workers); !s.complain(err) {
		s.launch(labsession.Request{Lab: lab})
	}
}

// A preview is a lab that has not been started.
type preview struct {
	*session
	labsession.Request
	pager   pager
	renders latest
	// launching is true until it is known whether a lab is running. What is typed meanwhile is for the shell.
	launching bool
	typeahead typeahead

	confirmation
}

func (p *preview) captures(msg tea.KeyPressMsg) bool {
	return p.asking() || p.launching && !key.Matches(msg, keyInterrupt)
}

func (p *preview) title() string { return titleOf(p.Lab) }

func (p *preview) keys() []key.Binding {
	if p.asking() {
		return []key.Binding{keyYes, keyNo}
	}
	return []key.Binding{meaning(keyEnter, "start on a fresh cluster"), keyScroll, keyBack, keyPageDown, keyBottom, keyHelp}
}

func (p *preview) show() {
	width, dark := p.width, p.dark
	p.pager.resize(width, p.height-1)
	newest(p.session, &p.renders, func() (string, error) { return briefText(p.Lab, width, dark), nil }, p.pager.fill)
}

func briefText(lab *labs.Lab, width int, dark bool) string {
	text := markdown(lab.Brief, width, dark) + "\n"
	for _, objective := range lab.Objectives {
		text += "\n" + theme.Hang(display.Mark("")+" ", plain.Line(objective.Text), min(width, maxTextWidth))
	}
	return text
}

func (p *preview) input(msg tea.Msg) {
	press, _ := msg.(tea.KeyPressMsg)
	_, mouse := msg.(tea.MouseMsg)
	switch {
	case p.asking():
		p.reply(msg)
	case p.launching && !mouse:
		p.typeahead.add(msg)
	case key.Matches(press, keyEnter):
		// A launch asks about a solved lab too, since one stray letter can open a playground.
		p.Discard = p.Discard || p.bench.solved()
		p.proceed()
	case key.Matches(press, keyBack):
		p.back()
	default:
		p.pager.scroll(msg)
	}
}

func (p *preview) proceed() {
	typed := p.typeahead
	p.typeahead = nil
	switch {
	case p.bench.job != nil:
		p.complain(errors.New("the last lab is busy; wait for that, or cancel it there"))
	case p.status.State == labsession.Running && !p.Discard:
		p.ask(plain.Line(p.status.Lab)+" is running. Discard your work in it?", func() {
			p.Discard = true
			p.proceed()
		})
	default:
		p.bench.start(p.Request)
		p.bench.typeahead = typed
		p.replace(p.bench)
	}
}

func (p *preview) view() (string, *tea.Cursor) {
	status := "Not running."
	if p.Lab.Graded() {
		status += fmt.Sprintf(" Allow about %d minutes.", p.Lab.Minutes)
	}
	if p.asking() {
		status = theme.Warning.Bold(true).Render(p.question)
	}
	return p.pager.view() + "\n" + status, nil
}
