package tui

import (
	"cmp"
	"strings"

	"charm.land/bubbles/v2/key"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/labs"
)

type tab int

const (
	shellTab tab = iota // only where the shell has no room of its own
	briefTab
	objectivesTab
	pictureTab
	timelineTab
	hintsTab
	debriefTab
)

type tabPage struct {
	name string
	key  key.Binding
}

var tabs = []tabPage{
	shellTab:      {"Shell", keyShell},
	briefTab:      {"Brief", binding("b", "brief", "b")},
	objectivesTab: {"Objectives", binding("o", "objectives", "o")},
	pictureTab:    {"Picture", binding("p", "picture", "p")},
	timelineTab:   {"Timeline", binding("t", "timeline", "t")},
	hintsTab:      {"Hints", binding("h", "hints", "h")},
	debriefTab:    {"Debrief", binding("d", "debrief", "d")},
}

// pages are the tabs that the panel has.
func (b *bench) pages() []tab {
	if b.sealed() {
		return []tab{briefTab}
	}
	if !b.lab.Graded() {
		return []tab{briefTab, pictureTab, timelineTab}
	}
	return []tab{briefTab, objectivesTab, pictureTab, timelineTab, hintsTab, debriefTab}
}

func (b *bench) showing(t tab) bool { return b.tab == t && (!b.inShell || b.layout().wide) }

func (b *bench) turnTo(t tab) {
	b.tab = t
	b.panels.outdate()
	b.pager.fill("")
	b.pager.SetXOffset(0)
	b.draw()
}

// draw fits the parts to the screen, and has their texts made anew.
func (b *bench) draw() {
	if b.lab == nil {
		return
	}
	if l := b.layout(); b.shell != nil {
		b.shell.Resize(l.shell.Dx(), l.shell.Dy())
	}
	b.drawPanel()
	b.drawMiniature()
}

func (b *bench) drawCluster() {
	b.drawMiniature()
	if b.tab == pictureTab || b.tab == timelineTab {
		b.drawPanel()
	}
}

func (b *bench) drawPanel() {
	size := b.layout().panel.Size()
	b.pager.resize(size.X, size.Y)
	sheet := sheet{b.sights, b.notes(), b.lab, b.tab, b.objective, size.X, b.dark, b.running() && !b.sealed()}
	newest(b.session, &b.panels, func() (string, error) { return sheet.text(), nil }, func(text string) {
		// These grow at the end, which stays in view unless the learner has scrolled away from it.
		follow := (sheet.tab == timelineTab || sheet.tab == hintsTab) && b.pager.AtBottom()
		b.pager.fill(text)
		if follow {
			b.pager.GotoBottom()
		}
	})
}

func (b *bench) drawMiniature() {
	if area, seen := b.layout().miniature, b.sights; !area.Empty() {
		newest(b.session, &b.miniatures, func() (string, error) { return pictureText(seen.picture, seen.traffic, area.Dx()), nil },
			func(text string) { b.miniature = text })
	}
}

// A sheet is all that goes into the text of one tab.
type sheet struct {
	sights
	notes         []string
	lab           *labs.Lab
	tab           tab
	objective     int
	width         int
	dark, running bool // without running, the brief has the objectives
}

func (s sheet) text() string {
	prose := func(text string) string { return markdown(text, s.width, s.dark) }
	switch {
	case s.tab == briefTab && s.running:
		return s.noted() + prose(s.lab.Brief)
	case s.tab == briefTab:
		return s.noted() + briefText(s.lab, s.width, s.dark)
	case !s.running:
		return "The lab is not running."
	case s.tab == objectivesTab:
		return s.explanation(s.result(s.lab, s.objective))
	case s.tab == pictureTab:
		return pictureText(s.picture, s.traffic, s.width) + "\n\n" + legend()
	case s.tab == timelineTab:
		return timelineText(s.glimpse, s.picture.Events, s.width)
	case s.tab == hintsTab && s.hintsEnded:
		return prose(display.Hints(s.hints) + "There is no further hint. The objectives say what fails, and the debrief has a fix.")
	case s.tab == hintsTab:
		return prose(cmp.Or(display.Hints(s.hints), "You have taken no hint. Press ctrl+g, and then h, to take one."))
	}
	return prose(cmp.Or(s.debrief, "The debrief has the cause and a fix, and is yours once you pass. Press ctrl+g, and then d, to see it sooner."))
}

func (s sheet) noted() string {
	if len(s.notes) == 0 {
		return ""
	}
	return theme.Hang(theme.Warning.Render("! "), strings.Join(s.notes, "\n"), min(s.width, maxTextWidth)) + "\n\n"
}

func (s sheet) explanation(result checkers.Result) string {
	width := min(s.width, maxTextWidth)
	var parts []string
	if s.waits(result) {
		parts = append(parts, theme.Hang("", "Only a drill can decide this one, and a drill disturbs the cluster. So it waits for a check.", width))
	}
	switch {
	case result.Verdict == "":
	case result.Verdict == checkers.Passed && !s.waits(result):
		parts = append(parts, "This one is met.")
	case result.Verdict == checkers.Passed:
		parts = append(parts, "It stood the last drill, before your latest change.")
	case s.waits(result):
		parts = append(parts, "The last drill found:\n"+display.Explanation(result, "", width))
	default:
		parts = append(parts, display.Explanation(result, "", width))
	}
	return strings.Join(parts, "\n\n")
}
