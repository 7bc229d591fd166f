package lab

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/screen"
	"github.com/podschool/podschool/internal/tui/state"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/tui/widget"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// draw resizes the parts of the screen, and renders their texts again.
func (s *Screen) draw() {
	if s.Current.Lab == nil {
		return
	}
	if shell := s.Current.Shell; shell != nil && !s.Current.Rebuilding() {
		size := s.layout().shell.Size()
		shell.Resize(size.X, size.Y)
	}
	s.drawPanel()
	s.drawSidePicture()
}

// panelView is the panel's tab. Only the chapter can have a cursor.
func (s *Screen) panelView(l layout) (string, *tea.Cursor) {
	if s.tab == taskListTab && s.onSheet() {
		return s.taskListView(l), nil
	}
	if s.tab != chapterTab {
		return s.panel.View(), nil
	}
	text, cursor := s.chapter.View()
	if cursor == nil || !s.reading() {
		return text, nil
	}
	return text, tea.NewCursor(cursor.X+l.panel.Min.X, cursor.Y+l.panel.Min.Y)
}

// scrollPanel takes a key that scrolls, or the mouse wheel.
func (s *Screen) scrollPanel(msg tea.Msg) {
	if s.tab == chapterTab {
		s.chapter.Input(msg)
		return
	}
	s.panel.Scroll(msg)
}

// drawCluster renders only the parts that show the cluster's objects and events.
func (s *Screen) drawCluster() {
	s.drawSidePicture()
	if s.tab == pictureTab || s.tab == timelineTab {
		s.drawPanel()
	}
}

func (s *Screen) drawPanel() {
	size := s.layout().panel.Size()
	if s.tab == chapterTab {
		s.chapter.Dock(size.X, size.Y, s.LeaveChapter)
		return
	}
	s.panel.Resize(size.X, size.Y)
	content := panelContent{
		Live:    s.Current.Live,
		lab:     s.Current.Lab,
		notes:   s.notes(),
		tab:     s.tab,
		watched: s.Current.Running() && !s.Current.IsIncident(),
		passed:  s.Current.Status.Passed,
		width:   size.X,
		dark:    s.Window.Dark,
	}
	if s.onSheet() {
		content.exam = s.Current.Exam
		content.task = s.sheet.selected
	}
	if s.tab == objectivesTab && s.Current.Lab.Graded() {
		content.result = s.selectedResult()
		content.freeCause = s.showsFreeCause()
		s.revealIfAlways()
	}
	screen.Render(s.Window.Tasks, &s.panelRenders, content.render, func(text string) {
		// These tabs grow at the end, which stays in view unless the learner has scrolled away from it.
		grows := content.tab == timelineTab || content.tab == hintsTab
		wasAtBottom := s.panel.AtBottom()
		s.panel.SetText(text)
		if grows && wasAtBottom {
			s.panel.GotoBottom()
		}
		if lines := strings.Count(text, "\n") + 1; content.tab == taskTab && lines != s.sheet.textLines {
			s.sheet.textLines = lines
			s.draw()
		}
	})
}

func (s *Screen) drawSidePicture() {
	area := s.layout().sidePicture
	if area.Empty() {
		return
	}
	seen := s.Current.Live
	render := func() string { return renderPicture(seen.Picture, seen.Traffic, area.Dx()) }
	screen.Render(s.Window.Tasks, &s.sidePictureRenders, render, func(text string) { s.sidePicture = text })
}

// panelContent is a copy of all that the panel's text depends on, so that it can be rendered off the loop.
type panelContent struct {
	state.Live
	lab       *labs.Lab
	exam      *session.Exam // nil unless a sheet runs
	task      int           // the selected one
	notes     []string
	tab       tab
	result    checkers.Result // of the selected objective
	watched   bool            // the cluster is running, and Live follows it
	passed    bool
	freeCause bool // the result shows a cause that the learner did not ask for
	width     int
	dark      bool
}

func (c panelContent) render() string {
	if c.tab == briefTab {
		return c.brief()
	}
	if !c.watched {
		return "The lab is not running."
	}
	if c.exam != nil {
		return c.sheetText()
	}
	switch c.tab {
	case objectivesTab:
		return c.explanation()
	case pictureTab:
		return renderPicture(c.Picture, c.Traffic, c.width) + "\n\n" + legend()
	case timelineTab:
		return renderTimeline(c.Grade, c.Picture.Events, c.width)
	case hintsTab:
		return widget.Markdown(c.hints(), c.width, c.dark)
	default:
		return widget.Markdown(c.debrief(), c.width, c.dark)
	}
}

// debrief is empty after a pass, until it has been read.
func (c panelContent) debrief() string {
	if c.Debrief != "" || c.passed {
		return c.Debrief
	}
	return "The debrief has the cause and a fix, and is yours once you pass. Press ctrl+g, and then d, to see it sooner."
}

func (c panelContent) textWidth() int { return min(c.width, lessons.ReadableWidth) }

// brief includes the objectives when they have no live list of their own.
func (c panelContent) brief() string {
	var notes string
	if len(c.notes) > 0 {
		notes = theme.Hang(theme.Warning.Render("! "), strings.Join(c.notes, "\n"), c.textWidth()) + "\n\n"
	}
	if c.watched {
		return notes + widget.Markdown(c.lab.Brief, c.width, c.dark)
	}
	return notes + widget.LabBrief(c.lab, c.width, c.dark)
}

func (c panelContent) hints() string {
	taken := display.Hints(c.Hints)
	if c.NoMoreHints {
		return taken + "There is no further hint. The objectives say what fails, and the debrief has a fix."
	}
	return cmp.Or(taken, "You have taken no hint. Press ctrl+g, and then h, to take one.")
}

// explanation says why the selected objective has its verdict.
func (c panelContent) explanation() string {
	result := c.result
	var offer string
	if len(result.Withheld) > 0 {
		offer = "\n\n" + theme.Hang("", "Can you find the cause? If not, ctrl+g and then w shows it, and counts as one hint.", c.textWidth())
	}
	if c.freeCause {
		offer = "\n\n" + theme.Hang("", "The lab did not plant that cause, so it is shown at once, and does not count as help.", c.textWidth()) + offer
	}
	if needsDrill(c.Grade, result) {
		return drillExplanation(result, c.textWidth()) + offer
	}
	switch result.Verdict {
	case "":
		return ""
	case checkers.Passed:
		return "This one is met."
	case checkers.Settling:
		const wait = "The cluster is still at work. If that stops short, the objective fails, and its cause can be shown."
		return display.Explanation(result, "", c.textWidth()) + "\n\n" + theme.Hang("", wait, c.textWidth())
	default:
		return display.Explanation(result, "", c.textWidth()) + offer
	}
}

// drillExplanation is for an objective whose verdict, if it has one, is that of an earlier check.
func drillExplanation(result checkers.Result, width int) string {
	text := theme.Hang("", "Only a drill can decide this one: podschool disturbs the cluster, and watches how it copes. So it waits for a check, which is ctrl+g and then c.", width)
	switch result.Verdict {
	case "":
		return text
	case checkers.Passed:
		return text + "\n\nIt stood the last drill, before your latest change."
	default:
		return text + "\n\nThe last drill found:\n" + display.Explanation(result, "", width)
	}
}
