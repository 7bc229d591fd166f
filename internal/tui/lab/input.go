package lab

import (
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/keys"
)

func (s *Screen) Captures(msg tea.KeyPressMsg) bool {
	if s.confirm.Active() {
		return true
	}
	if s.reading() {
		return s.chapter.Captures(msg)
	}
	if s.Current.Shell == nil && !s.Current.Starting() && keys.Match(msg, keys.Interrupt) {
		return false // There is no shell for it to interrupt, so it quits.
	}
	return s.shellFocused && !s.afterPrefix
}

func (s *Screen) Input(msg tea.Msg) {
	if s.confirm.Active() {
		s.confirm.Input(msg)
		return
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.handleKey(msg)
	case tea.PasteMsg:
		s.afterPrefix = false
		if s.shellFocused {
			s.scrollingBack = false
			s.sendToShell(msg)
		} else if s.reading() {
			s.chapter.Input(msg)
		}
	case tea.MouseMsg:
		s.handleMouse(msg)
	}
}

func (s *Screen) handleKey(msg tea.KeyPressMsg) {
	afterPrefix := s.afterPrefix
	s.afterPrefix = false
	isPrefix := keys.Match(msg, keyPrefix)
	switch {
	case isPrefix && !afterPrefix:
		s.afterPrefix = true
		s.scrollingBack = false
	case s.shellFocused && s.scrollingBack:
		s.handleScrollBackKey(msg)
	case s.shellFocused && (!afterPrefix || isPrefix): // A second ctrl+g goes to the shell.
		s.sendToShell(msg)
	case afterPrefix:
		s.handlePrefixedKey(msg)
	case s.reading():
		s.chapter.Input(msg)
	case keys.Match(msg, keyCause) && s.tab == objectivesTab && s.withholdsCause():
		s.askForCause(false)
	default:
		s.handlePanelKey(msg)
	}
}

// handlePrefixedKey has every key that costs the learner something. These need ctrl+g in the panel too,
// where a command that was meant for the shell, such as "k get ds proxy", would otherwise trigger them.
func (s *Screen) handlePrefixedKey(msg tea.KeyPressMsg) {
	job := s.Current.Job
	switch {
	case job != nil && keys.Match(msg, keyStop):
		job.Cancel()
	case job.Asking() && !keys.Match(msg, keys.Quit):
		job.Answer(keys.Match(msg, keys.Yes))
		s.draw()
	case keys.Match(msg, keyCause) && s.withholdsCause():
		s.askForCause(true)
	case keys.Match(msg, keyCause) && s.gradable():
		s.chooseTab(objectivesTab)
	case keys.Match(msg, keyNext) && s.showsPass():
		_, open := s.NextStep()
		open()
	case keys.Match(msg, keyReset):
		s.requestReset()
	case keys.Match(msg, keyStop):
		s.requestStop()
	case keys.Match(msg, tabs[hintsTab].key) && s.hintKeyTakesHint():
		s.chooseTab(hintsTab)
		s.takeHint()
	case keys.Match(msg, tabs[debriefTab].key) && s.debriefIsSpoiler():
		s.confirm.Ask("The debrief gives the fix away. Show it?", func() {
			s.chooseTab(debriefTab)
			s.loadDebrief()
		})
	default:
		s.handlePanelKey(msg)
	}
}

// gradable reports whether the learner can ask for a check, a hint or the debrief.
func (s *Screen) gradable() bool {
	return s.Current.Running() && s.Current.GradedLive()
}

// hintKeyTakesHint is false while there are hints out of view. The key then only shows them.
func (s *Screen) hintKeyTakesHint() bool {
	return s.gradable() && s.Current.Job == nil && (s.tabVisible(hintsTab) || len(s.Current.Hints) == 0)
}

func (s *Screen) debriefIsSpoiler() bool {
	return s.gradable() && s.Current.Debrief == "" && !s.Current.Status.Passed
}

func (s *Screen) canSubmit() bool {
	return s.Current.Incident != nil && s.Current.Incident.InProgress()
}

func (s *Screen) requestReset() {
	if s.Current.Job != nil || s.Current.Lab.IsSheet() {
		return
	}
	switch {
	case s.Current.Lost(), s.Current.Running() && !s.Current.IsIncident():
		s.confirm.Ask("Discard the cluster and start again? Your files are kept.", s.reset)
	case !s.Current.Running():
		s.reset()
	}
}

func (s *Screen) requestStop() {
	if !s.Current.IsIncident() && s.Current.Status.State != session.None {
		question := "Remove the cluster, with your work in it?"
		if e := s.Current.Exam; e != nil && e.Runs() {
			question = "Remove the cluster? The exam will get no grade."
		}
		s.confirm.Ask(question, s.stop)
	}
}

// handlePanelKey has the keys that work in the panel, and after ctrl+g in the shell.
func (s *Screen) handlePanelKey(msg tea.KeyPressMsg) {
	chosenTab, isTabKey := s.tabForKey(msg)
	// In the panel, the page-up key scrolls the panel instead.
	isScrollBack := keys.Match(msg, keyScrollBack) && (s.shellFocused || !keys.Match(msg, keys.PageUp))
	switch {
	case keys.Match(msg, keys.Quit), keys.Match(msg, keys.Escape) && !s.shellAvailable():
		s.Window.Back()
	case keys.Match(msg, keys.RaiseHand) && s.Class.Joined():
		s.Class.ToggleHand()
	case keys.Match(msg, keyReset, keyStop):
		s.Window.Notice = "Press ctrl+g first, and then " + msg.String() + "."
	case keys.Match(msg, keyResume) && s.Current.Lost() && s.Current.Job == nil:
		s.resume()
	case s.Current.Rebuilding() && s.chapter == nil:
		s.panel.Scroll(msg)
	case isTabKey:
		s.chooseTab(chosenTab)
	case keys.Match(msg, keyFocus) && s.shellFocused:
		s.shellFocused = false
	case keys.Match(msg, keyFocus):
		s.focusShell()
	case keys.Match(msg, keyZoom):
		s.zoomed = !s.zoomed
		if s.shellFocused {
			s.focusShell()
		}
		s.draw()
	case isScrollBack && s.Current.Shell != nil:
		s.startScrollBack()
	case s.onSheet() && keys.Match(msg, keyNextTask, keyPreviousTask, keyFlag, keys.Submit):
		s.handleSheetKey(msg)
	case keys.Match(msg, keyCheck):
		s.checkOrSubmit()
	default:
		s.navigatePanel(msg)
	}
}

func (s *Screen) checkOrSubmit() {
	if s.Current.Job != nil {
		return
	}
	switch {
	case s.canSubmit():
		s.Current.Incident.AskForCause()
	case s.gradable():
		s.revealPanel()
		s.setTab(objectivesTab)
		s.check(true)
	}
}

// navigatePanel has the keys that move about in the panel. They take the focus from the shell.
func (s *Screen) navigatePanel(msg tea.KeyPressMsg) {
	if s.shellFocused && s.tabVisible(taskTab) && keys.Match(msg, keys.Up, keys.Down) {
		s.turnTaskPage(keys.Match(msg, keys.Down))
		return
	}
	if keys.Match(msg, keys.Up, keys.Down, keys.PageDown) {
		s.shellFocused = false
	}
	if s.shellFocused {
		return
	}
	switch {
	case s.tab == taskListTab && s.onSheet():
		s.taskListInput(msg)
	case keys.Match(msg, keys.Enter) && s.relatedSection() != "":
		s.readAbout(s.relatedSection())
	case keys.Match(msg, keys.Enter):
		s.focusShell()
	case s.tab == objectivesTab && keys.Match(msg, keys.Up):
		s.selectObjective(s.objective - 1)
	case s.tab == objectivesTab && keys.Match(msg, keys.Down):
		s.selectObjective(s.objective + 1)
	case s.tab != chapterTab || keys.IsScroll(msg):
		s.scrollPanel(msg)
	}
}
