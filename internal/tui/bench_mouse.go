package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

func (b *bench) point(msg tea.MouseMsg) {
	l, at := b.layout(), image.Pt(msg.Mouse().X, msg.Mouse().Y)
	_, click := msg.(tea.MouseClickMsg)
	switch {
	case b.question != "":
	case click && at.In(l.tabs) && !b.rebuilding():
		if t, ok := b.tabAt(at.X); ok {
			b.choose(t, false)
		}
	case at.In(l.shell) && (l.wide || b.inShell):
		if click {
			b.enterShell()
		}
		if b.shell != nil {
			b.shell.Point(forPane(moved(msg, -l.shell.Min.X, -l.shell.Min.Y)))
		}
	case click && at.In(l.objectives):
		_, owners := b.objectiveLines(l.objectives.Dx())
		b.inShell = false
		b.selectObjective(owners[at.Y-l.objectives.Min.Y])
	case at.In(l.miniature):
		if click {
			b.choose(pictureTab, false)
		}
	case click:
		b.inShell = false
	default:
		b.pager.scroll(msg)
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
