package lab

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
)

type tab int

const (
	shellTab tab = iota // the panel never has it
	chapterTab
	briefTab
	objectivesTab
	pictureTab
	timelineTab
	hintsTab
	debriefTab
	taskTab
	taskListTab
	reportTab
)

var tabs = []struct {
	name string
	key  key.Binding
}{
	shellTab:      {"Shell", keyShell},
	chapterTab:    {"Chapter", keys.New("l", "chapter", "l")},
	briefTab:      {"Brief", keys.New("b", "brief", "b")},
	objectivesTab: {"Objectives", keys.New("o", "objectives", "o")},
	pictureTab:    {"Picture", keys.New("p", "picture", "p")},
	timelineTab:   {"Timeline", keys.New("t", "timeline", "t")},
	hintsTab:      {"Hints", keys.New("h", "hints", "h")},
	debriefTab:    {"Debrief", keys.New("d", "debrief", "d")},
	taskTab:       {"Task", keys.New("t", "task", "t")},
	taskListTab:   {"List", keys.New("l", "list", "l")},
	reportTab:     {"Marks", keys.New("m", "marks", "m")},
}

// OnDebriefTab reports whether the learner has turned to the debrief.
func (s *Screen) OnDebriefTab() bool { return s.tab == debriefTab }

// panelTabs returns the tabs that the panel has for the current lab.
func (s *Screen) panelTabs() []tab {
	var all []tab
	if s.chapter != nil {
		all = []tab{chapterTab}
	}
	switch {
	case s.Current.Rebuilding():
		return []tab{s.tab}
	case s.onSheet():
		return append(all, s.sheetTabs()...)
	case s.Current.IsIncident(), s.Current.Lab.IsSheet():
		return append(all, briefTab)
	case !s.Current.Lab.Graded():
		return append(all, briefTab, pictureTab, timelineTab)
	default:
		return append(all, briefTab, objectivesTab, pictureTab, timelineTab, hintsTab, debriefTab)
	}
}

func (s *Screen) allTabs() []tab {
	return append([]tab{shellTab}, s.panelTabs()...)
}

func (s *Screen) tabVisible(t tab) bool {
	return s.tab == t && (!s.shellFocused || s.isWide() || s.isStacked())
}

func (s *Screen) tabForKey(msg tea.KeyPressMsg) (tab, bool) {
	for _, t := range s.allTabs() {
		if keys.Match(msg, tabs[t].key) {
			return t, true
		}
	}
	return 0, false
}

// A placedTab has the columns of its label in the tab bar.
type placedTab struct {
	tab
	from, to int
}

// placeTabs puts the shell's tab first or, where the two are side by side, over the shell.
// Where the shell is below the panel, it has a heading of its own.
func (s *Screen) placeTabs(l layout) []placedTab {
	var placed []placedTab
	end := 0
	place := func(t tab, from int) {
		end = from + len(tabs[t].name) + len("[]")
		placed = append(placed, placedTab{t, from, end})
	}
	if !l.wide && !s.Current.Rebuilding() && (!s.onSheet() || s.zoomed) {
		place(shellTab, end)
	}
	for _, t := range s.panelTabs() {
		place(t, end)
	}
	if l.wide {
		place(shellTab, max(end, l.shell.Min.X))
	}
	return placed
}

// tabAt returns the tab in a column of the tab bar.
func (s *Screen) tabAt(l layout, x int) (tab, bool) {
	for _, placed := range s.placeTabs(l) {
		if placed.from <= x && x < placed.to {
			return placed.tab, true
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
	if t != taskTab || s.zoomed {
		s.revealPanel()
	}
	if slices.Contains([]tab{objectivesTab, chapterTab, debriefTab, taskListTab, reportTab}, t) {
		s.shellFocused = false // These have keys of their own, or are long enough to need scrolling.
	}
	s.setTab(t)
	if t == debriefTab && s.Current.Debrief == "" && s.Current.Running() && s.Current.Status.Passed {
		s.loadDebrief()
	}
}

// revealPanel takes the focus from the shell if that hides the panel.
func (s *Screen) revealPanel() {
	if !s.isWide() {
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
	for _, placed := range s.placeTabs(l) {
		name := tabs[placed.tab].name
		bar = widget.Rule(bar, placed.from)
		if (l.wide || l.stacked || s.Current.Rebuilding()) && placed.tab == s.tab && placed.tab != focused {
			bar += " " + theme.Bold.Underline(true).Render(name) + " "
		} else {
			bar += label(name, placed.tab == focused)
		}
	}
	if l.sidePicture.Min.Y == l.shell.Min.Y {
		bar = widget.Rule(bar, l.sidePicture.Min.X) + label("Picture", false)
	}
	return widget.Rule(bar, s.Window.FullWidth)
}
