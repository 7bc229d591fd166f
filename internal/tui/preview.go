package tui

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/labs"
)

// openLab goes to the bench if the lab is on it, and otherwise shows its brief.
func (s *session) openLab(id string) {
	if b := s.bench; b.lab != nil && b.lab.Key() == id && (b.rebuilding() || s.status.State != school.None) {
		s.open(b)
		return
	}
	from := s.top()
	later(s, func() (*labs.Lab, error) { return s.school.Lab(id) }, func(lab *labs.Lab) {
		if s.top() == from {
			s.open(&preview{session: s, lab: lab, pager: newPager()})
		}
	})
}

// A preview is a lab that has not been started.
type preview struct {
	*session
	lab     *labs.Lab
	pager   pager
	renders latest
	asking  bool
}

func (p *preview) title() string { return "Lab: " + p.lab.Title }

func (p *preview) keys() []key.Binding {
	if p.asking {
		return []key.Binding{keyYes, keyNo}
	}
	return []key.Binding{meaning(keyEnter, "start on a fresh cluster"), keyScroll, keyBack, keyPageDown, keyBottom, keyHelp}
}

func (p *preview) show() {
	width, dark := p.width, p.dark
	p.pager.resize(width, p.height-1)
	newest(p.session, &p.renders, func() (string, error) { return briefText(p.lab, width, dark), nil }, p.pager.fill)
}

func briefText(lab *labs.Lab, width int, dark bool) string {
	text := markdown(lab.Brief, width, dark) + "\n"
	for _, objective := range lab.Objectives {
		text += "\n" + look.Hang(look.Mark("")+" ", plain.Line(objective.Text), min(width, maxTextWidth))
	}
	return text
}

func (p *preview) input(msg tea.Msg) {
	occupied := p.status.State == school.Running && !p.status.Passed
	switch press, _ := msg.(tea.KeyPressMsg); {
	case p.asking && key.Matches(press, keyNo):
		p.asking = false
	case p.asking && !key.Matches(press, keyYes):
	case key.Matches(press, keyEnter) && p.bench.job != nil:
		p.complain(fmt.Errorf("the lab %s is busy; wait for that, or cancel it there", p.bench.lab.Title))
	case key.Matches(press, keyEnter) && occupied:
		p.asking = true
	case p.asking, key.Matches(press, keyEnter):
		p.bench.start(p.lab, p.asking || p.status.Passed)
		p.replace(p.bench)
	case key.Matches(press, keyBack):
		p.back()
	default:
		p.pager.scroll(msg)
	}
}

func (p *preview) view() (string, *tea.Cursor) {
	status := fmt.Sprintf("Not running. Allow about %d minutes.", p.lab.Minutes)
	if p.asking {
		status = look.Warning.Bold(true).Render(plain.Line(p.status.Lab) + " is running. Discard your work in it?")
	}
	return p.pager.view() + "\n" + status, nil
}
