package tui

import "image"

const (
	shellWidth     = 80 // the least that it gets beside the panel
	minPanel       = 56 // the row of tabs
	maxPanel       = 82 // a listing
	miniatureWidth = 64
	gutter         = 3 // between columns
	// minStacked is the height from which the picture fits under the shell.
	minStacked = 34
	shownSteps = 5
)

// A layout places the bench's parts. One that is not shown is empty. On a narrow screen the shell and the panel take turns in one place.
type layout struct {
	wide                                      bool
	objectives, tabs, panel, shell, miniature image.Rectangle
}

func (b *bench) layout() (l layout) {
	width, height := b.width, b.height-1 // The status has the last line.
	if b.rebuilding() {
		return layout{panel: image.Rect(0, 0, width, max(1, height-len(b.job.lines(width))))}
	}
	l.wide = !b.zoomed && width >= minPanel+gutter+shellWidth && (b.running() || b.shell != nil)
	if !l.wide {
		l.tabs, l.shell = image.Rect(0, 0, width, 1), image.Rect(0, 1, width, height)
		l.panel = l.shell
		if b.tab == objectivesTab {
			l.objectives = image.Rect(0, 1, width, 1+b.objectivesHeight(width, height))
			l.panel.Min.Y = l.objectives.Max.Y + 1
		}
		return l
	}
	left := min(maxPanel, width-shellWidth-gutter)
	if b.marked() {
		l.objectives = image.Rect(0, 1, left, 1+b.objectivesHeight(left, height))
	}
	l.tabs = image.Rect(0, l.objectives.Max.Y, left, l.objectives.Max.Y+1)
	l.panel, l.shell = image.Rect(0, l.tabs.Max.Y, left, height), image.Rect(left+gutter, 1, width, height)
	if b.sealed() {
		return l
	}
	if l.shell.Dx() >= shellWidth+gutter+miniatureWidth {
		l.miniature = image.Rect(width-miniatureWidth, 1, width, height)
		l.shell.Max.X = l.miniature.Min.X - gutter
	} else if height >= minStacked {
		l.miniature = image.Rect(left+gutter, height-height*2/5, width, height)
		l.shell.Max.Y = l.miniature.Min.Y - 1
	}
	return l
}

func (b *bench) showsShell(l layout) bool { return l.wide || b.inShell }

func (b *bench) objectivesHeight(width, height int) int {
	lines, _ := b.objectiveLines(width)
	return min(len(lines), height*2/3)
}
