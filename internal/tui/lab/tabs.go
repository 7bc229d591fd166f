package lab

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

type tab int

const (
	shellTab tab = iota // only in the narrow layout
	briefTab
	objectivesTab
	pictureTab
	timelineTab
	hintsTab
	debriefTab
)

var tabs = []struct {
	name string
	key  key.Binding
}{
	shellTab:      {"Shell", keyShell},
	briefTab:      {"Brief", keys.New("b", "brief", "b")},
	objectivesTab: {"Objectives", keys.New("o", "objectives", "o")},
	pictureTab:    {"Picture", keys.New("p", "picture", "p")},
	timelineTab:   {"Timeline", keys.New("t", "timeline", "t")},
	hintsTab:      {"Hints", keys.New("h", "hints", "h")},
	debriefTab:    {"Debrief", keys.New("d", "debrief", "d")},
}

// OnDebriefTab reports whether the learner has turned to the debrief.
func (s *Screen) OnDebriefTab() bool { return s.tab == debriefTab }

// panelTabs returns the tabs that the panel has for the current lab.
func (s *Screen) panelTabs() []tab {
	switch {
	case s.Current.IsIncident():
		return []tab{briefTab}
	case !s.Current.Lab.Graded():
		return []tab{briefTab, pictureTab, timelineTab}
	default:
		return []tab{briefTab, objectivesTab, pictureTab, timelineTab, hintsTab, debriefTab}
	}
}

func (s *Screen) allTabs() []tab {
	return append([]tab{shellTab}, s.panelTabs()...)
}

func (s *Screen) tabsInBar(l layout) []tab {
	if l.wide {
		return s.panelTabs()
	}
	return s.allTabs()
}

func (s *Screen) tabVisible(t tab) bool {
	return s.tab == t && (!s.shellFocused || s.layout().wide)
}

func (s *Screen) tabForKey(msg tea.KeyPressMsg) (tab, bool) {
	for _, t := range s.allTabs() {
		if keys.Match(msg, tabs[t].key) {
			return t, true
		}
	}
	return 0, false
}

// tabAt returns the tab in a column of the tab bar.
func (s *Screen) tabAt(l layout, x int) (tab, bool) {
	end := 0
	for _, t := range s.tabsInBar(l) {
		end += len(tabs[t].name) + len("[]")
		if x < end {
			return t, true
		}
	}
	return 0, false
}

// chooseTab shows the tab that the learner picked. It takes no hint, and shows the debrief only after a pass.
func (s *Screen) chooseTab(t tab) {
	if t == shellTab {
		s.focusShell()
		return
	}
	s.revealPanel()
	if t == objectivesTab {
		s.shellFocused = false // The arrows are needed to pick an objective.
	}
	s.setTab(t)
	if t == debriefTab && s.Current.Debrief == "" && s.Current.Running() && s.Current.Status.Passed {
		s.loadDebrief()
	}
}

// revealPanel takes the focus from the shell if that hides the panel.
func (s *Screen) revealPanel() {
	if !s.layout().wide {
		s.shellFocused = false
	}
}

// setTab empties the panel, and renders a tab into it.
func (s *Screen) setTab(t tab) {
	s.tab = t
	s.panelRenders.DropPending()
	s.panel.SetText("")
	s.panel.SetXOffset(0)
	s.draw()
}

func (s *Screen) tabBar(l layout) string {
	focused := s.tab
	if s.shellFocused {
		focused = shellTab
	}
	var bar string
	for _, t := range s.tabsInBar(l) {
		if l.wide && t == s.tab && t != focused {
			bar += theme.Bold.Underline(true).Render(" " + tabs[t].name + " ")
		} else {
			bar += label(tabs[t].name, t == focused)
		}
	}
	return widget.Rule(bar, l.tabBar.Dx())
}
