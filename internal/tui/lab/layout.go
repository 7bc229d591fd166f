package lab

import (
	"image"
)

const (
	minShellWidth    = 80 // beside the panel
	minPanelWidth    = 56 // fits the tab bar
	maxPanelWidth    = 82 // fits a listing
	sidePictureWidth = 64
	gutter           = 3 // between columns
	// minStackedHeight is the least height at which the picture fits below the shell.
	minStackedHeight = 34
)

// A layout places the parts of the screen, without their headings. A part that is not shown is empty.
type layout struct {
	// wide says that the panel and the shell are side by side. Otherwise they take turns in one place.
	wide        bool
	objectives  image.Rectangle
	tabBar      image.Rectangle
	panel       image.Rectangle
	shell       image.Rectangle
	sidePicture image.Rectangle
}

// bodyHeight leaves the last line to the status.
func (s *Screen) bodyHeight() int { return s.Window.Height - 1 }

func (s *Screen) layout() layout {
	width := s.Window.Width
	height := s.bodyHeight()
	switch {
	case s.Current.Rebuilding():
		jobHeight := len(jobLines(s.Current.Job, width))
		return layout{panel: image.Rect(0, 0, width, max(1, height-jobHeight))}
	case width >= minPanelWidth+gutter+minShellWidth && !s.zoomed && s.shellAvailable():
		return s.wideLayout(width, height)
	default:
		return s.narrowLayout(width, height)
	}
}

func (s *Screen) narrowLayout(width, height int) layout {
	body := image.Rect(0, 1, width, height)
	l := layout{tabBar: image.Rect(0, 0, width, 1), panel: body, shell: body}
	if s.tab == objectivesTab {
		l.objectives = s.objectivesArea(width, height)
		l.panel.Min.Y = l.objectives.Max.Y + 1
	}
	return l
}

func (s *Screen) wideLayout(width, height int) layout {
	panelWidth := min(maxPanelWidth, width-minShellWidth-gutter)
	l := layout{wide: true}
	if s.Current.GradedLive() {
		l.objectives = s.objectivesArea(panelWidth, height)
	}
	l.tabBar = image.Rect(0, l.objectives.Max.Y, panelWidth, l.objectives.Max.Y+1)
	l.panel = image.Rect(0, l.tabBar.Max.Y, panelWidth, height)
	l.shell = image.Rect(panelWidth+gutter, 1, width, height)
	if s.Current.IsIncident() {
		return l
	}
	switch {
	case l.shell.Dx() >= minShellWidth+gutter+sidePictureWidth:
		l.sidePicture = image.Rect(width-sidePictureWidth, 1, width, height)
		l.shell.Max.X = l.sidePicture.Min.X - gutter
	case height >= minStackedHeight:
		l.sidePicture = image.Rect(l.shell.Min.X, height-height*2/5, width, height)
		l.shell.Max.Y = l.sidePicture.Min.Y - 1
	}
	return l
}

func (s *Screen) objectivesArea(width, height int) image.Rectangle {
	lines, _ := s.objectiveLines(width)
	return image.Rect(0, 1, width, 1+min(len(lines), height*2/3))
}
