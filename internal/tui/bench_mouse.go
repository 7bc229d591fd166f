package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

func (b *bench) point(msg tea.MouseMsg) {
	l := b.layout()
	if at, ok := leftClick(msg); ok && !b.rebuilding() {
		b.prefixed = false
		b.click(l, at)
	}
	at := image.Pt(msg.Mouse().X, msg.Mouse().Y)
	switch {
	case at.In(l.shell) && b.showsShell(l):
		if b.shell != nil {
			b.shell.Point(forPane(moved(msg, -l.shell.Min.X, -l.shell.Min.Y)))
		}
	case at.In(l.panel):
		b.pager.scroll(msg)
	}
}

func (b *bench) click(l layout, at image.Point) {
	switch {
	case at.In(l.tabs):
		if t, ok := b.tabAt(at.X); ok {
			b.choose(t)
		}
	case at.In(l.shell) && b.showsShell(l):
		b.enterShell()
	case at.In(l.objectives):
		lines, owners := b.objectiveLines(l.objectives.Dx())
		at = at.Sub(l.objectives.Min)
		if onText(lines, at) {
			b.inShell = false
			b.selectObjective(owners[at.Y])
		}
	case at.In(l.miniature):
		b.choose(pictureTab)
	case at.In(l.panel):
		b.inShell = false
	}
}

func forPane(msg tea.MouseMsg) uv.MouseEvent {
	switch mouse := uv.Mouse(msg.Mouse()); msg.(type) {
	case tea.MouseClickMsg:
		return uv.MouseClickEvent(mouse)
	case tea.MouseReleaseMsg:
		return uv.MouseReleaseEvent(mouse)
	case tea.MouseWheelMsg:
		return uv.MouseWheelEvent(mouse)
	default:
		return uv.MouseMotionEvent(mouse)
	}
}
