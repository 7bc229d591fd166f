package lab

import (
	"image"

	"github.com/podschool/podschool/lessons"
)

const (
	// sideBySideWidth is that of a laptop's terminal.
	sideBySideWidth  = 100
	usualShellWidth  = 80
	sidePictureWidth = 64
	gutter           = 3 // between columns
	// minStackedHeight is the least height at which the picture fits below the shell.
	minStackedHeight = 34
	// minStackedHeightForChapter is greater, since the text speaks of whole outputs of kubectl describe.
	minStackedHeightForChapter = 44
	// minStackedShell is the height that the shell keeps below a long task.
	minStackedShell = 6
)

// A layout places the parts of the screen, without their headings. A part that is not shown is empty.
type layout struct {
	// wide says that the panel and the shell are side by side. Otherwise they take turns in one place.
	wide bool
	// stacked says that a narrow screen has a task's text above the shell.
	stacked bool

	objectives  image.Rectangle
	panel       image.Rectangle
	shell       image.Rectangle // while the lab starts, its steps are there
	sidePicture image.Rectangle
	output      image.Rectangle // the shell's last lines, below a chapter on a narrow screen
}

// bodyHeight leaves the last lines to the status.
func (s *Screen) bodyHeight() int {
	if s.showsPass() {
		return s.Window.Height - passLines
	}
	return s.Window.Height - 1
}

func (s *Screen) isWide() bool {
	return s.Window.FullWidth >= sideBySideWidth && !s.zoomed && (s.shellAvailable() || s.Current.Rebuilding())
}

func (s *Screen) isStacked() bool {
	return s.onSheet() && s.tab == taskTab && !s.zoomed && !s.isWide()
}

// layout leaves the first line to the tab bar.
func (s *Screen) layout() layout {
	width := s.Window.FullWidth
	height := s.bodyHeight()
	switch {
	case s.isWide():
		return s.wideLayout(width, height)
	case s.Current.Rebuilding():
		steps := max(3, height-len(jobLines(s.Current.Job, width)))
		return layout{panel: image.Rect(0, 1, width, steps-1), shell: image.Rect(0, steps, width, height)}
	}
	body := image.Rect(0, 1, width, height)
	l := layout{panel: body, shell: body}
	if s.onSheet() && !s.zoomed {
		const tabBarAndRule = 2
		l.shell.Min.Y = min(s.sheet.textLines+tabBarAndRule, height-minStackedShell) // It keeps that size while another tab hides it.
	}
	if s.isStacked() {
		l.stacked = true
		l.panel.Max.Y = l.shell.Min.Y
	}
	if s.tab == objectivesTab {
		l.objectives = s.objectivesArea(width, height)
		l.panel.Min.Y = l.objectives.Max.Y + 1
	}
	if s.tab == chapterTab && s.showsOutput {
		l.output = image.Rect(0, height-height/3, width, height)
		l.panel.Max.Y = l.output.Min.Y - 1
	}
	return l
}

// panelWidth gives the shell its usual width as soon as it can. A chapter gets half, since its listings are never wrapped.
func (s *Screen) panelWidth(width int) int {
	least := width * 2 / 5
	if s.chapter != nil {
		least = width / 2
	}
	return min(lessons.ReadableWidth, max(least, width-usualShellWidth-gutter))
}

func (s *Screen) wideLayout(width, height int) layout {
	panelWidth := s.panelWidth(width)
	l := layout{wide: true, panel: image.Rect(0, 1, panelWidth, height), shell: image.Rect(panelWidth+gutter, 1, width, height)}
	if s.Current.Rebuilding() || s.Current.IsIncident() || s.Current.Lab.IsSheet() {
		return l
	}
	if s.Current.GradedLive() && s.tab != chapterTab {
		l.objectives = s.objectivesArea(panelWidth, height)
		l.panel.Min.Y = l.objectives.Max.Y + 1
	}
	stacks := height >= minStackedHeight
	if s.tab == chapterTab {
		stacks = height >= minStackedHeightForChapter
	}
	switch {
	case l.shell.Dx() >= usualShellWidth+gutter+sidePictureWidth:
		l.sidePicture = image.Rect(width-sidePictureWidth, 1, width, height)
		l.shell.Max.X = l.sidePicture.Min.X - gutter
	case stacks:
		l.sidePicture = image.Rect(l.shell.Min.X, height-height*2/5, width, height)
		l.shell.Max.Y = l.sidePicture.Min.Y - 1
	}
	return l
}

func (s *Screen) objectivesArea(width, height int) image.Rectangle {
	lines, _ := s.objectiveLines(width)
	return image.Rect(0, 1, width, 1+min(len(lines), height*3/5))
}
