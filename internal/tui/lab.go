package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/labs"
)

// A labScreen starts one lab, and is where the learner works on it.
type labScreen struct {
	*session
	lab    *labs.Lab
	status school.Status // of whichever lab is running
	report checkers.Report
	hints  string
	// hintsEnded is set when the last request for a hint got none.
	hintsEnded bool
	// solution is empty until the learner asks for it.
	solution string
	page     page
	pager    pager
	job      *job
	// question waits for a yes, which runs onYes.
	question string
	onYes    func() tea.Cmd
}

type statusMsg struct {
	status school.Status
	err    error
}

func newLabScreen(s *session, lab *labs.Lab) *labScreen {
	return &labScreen{session: s, lab: lab, pager: newPager()}
}

func (l *labScreen) title() string { return "Lab: " + l.lab.Title }

func (l *labScreen) running() bool {
	return l.status.Lab == l.lab.ID && l.status.State == school.Running
}

func (l *labScreen) keys() []key.Binding {
	switch {
	case l.job != nil:
		return []key.Binding{keyScroll, meaning(keyBack, "cancel")}
	case l.question != "":
		return []key.Binding{keyYes, keyNo}
	case l.running():
		return []key.Binding{keyShell, keyCheck, keyHint, keySolution, keyReset, keyStop, keyTab, keyBack}
	}
	return []key.Binding{meaning(keyEnter, "start on a fresh cluster"), keyScroll, keyBack}
}

func (l *labScreen) update(msg tea.Msg) tea.Cmd {
	defer l.layOut()
	switch msg := msg.(type) {
	case shownMsg:
		return l.readStatus
	case statusMsg:
		if l.status = msg.status; msg.err == nil && l.running() {
			return l.readHints()
		}
		return report(msg.err)
	case stepMsg:
		l.job.step = string(msg)
		return l.job.next
	case tickMsg:
		return l.job.next
	case doneMsg:
		if msg.err == nil {
			msg.apply()
		} else if l.job.cancelled {
			msg.err = nil
		}
		l.job = nil
		return tea.Batch(report(msg.err), l.readStatus)
	case tea.KeyPressMsg:
		return l.press(msg)
	}
	return nil
}

func (l *labScreen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case l.question != "":
		if key.Matches(msg, keyYes, keyNo) {
			l.question = ""
		}
		if key.Matches(msg, keyYes) {
			return l.onYes()
		}
	case l.job != nil && key.Matches(msg, keyBack):
		l.job.cancelled = true
		l.job.cancel()
	case l.job != nil:
		l.pager.scroll(msg)
	case key.Matches(msg, keyBack):
		return send(closeMsg{})
	case l.running():
		return l.work(msg)
	case key.Matches(msg, keyEnter) && l.status.State == school.Running:
		l.ask(l.status.Lab+" is running. Discard your work in it?", func() tea.Cmd { return l.start(true) })
	case key.Matches(msg, keyEnter):
		return l.start(false)
	default:
		l.pager.scroll(msg)
	}
	return nil
}

// work takes the keys of a running lab.
func (l *labScreen) work(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keyShell):
		return l.openShell()
	case key.Matches(msg, keyCheck):
		return l.check()
	case key.Matches(msg, keyHint):
		return l.takeHint()
	case key.Matches(msg, keySolution) && (l.status.Passed || l.solution != ""):
		return l.showSolution()
	case key.Matches(msg, keySolution):
		l.ask("The debrief gives the fix away. Show it?", l.showSolution)
	case key.Matches(msg, keyReset):
		l.ask("Discard your work, and start again on a fresh cluster?", func() tea.Cmd { return l.rebuild("Resetting the lab", l.school.Reset) })
	case key.Matches(msg, keyStop):
		l.ask("Remove the cluster, with your work in it?", l.stop)
	case key.Matches(msg, keyTab):
		l.turnTo((l.page + 1) % pageCount)
	default:
		l.pager.scroll(msg)
	}
	return nil
}

func (l *labScreen) ask(question string, onYes func() tea.Cmd) { l.question, l.onYes = question, onYes }
