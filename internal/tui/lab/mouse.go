package lab

import (
	"image"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/podschool/podschool/internal/tui/widget"
)

func (s *Screen) handleMouse(msg tea.MouseMsg) {
	l := s.layout()
	at := image.Pt(msg.Mouse().X, msg.Mouse().Y)
	if _, clicked := widget.LeftClick(msg); clicked && (!s.Current.Rebuilding() || s.chapter != nil) {
		s.afterPrefix = false
		s.click(l, at)
	}
	switch {
	case s.overShell(l, at):
		if shell := s.Current.Shell; shell != nil {
			shell.SendMouse(terminalEvent(widget.RelativeTo(msg, l.shell.Min)))
		}
	case at.In(l.panel) && s.tab == chapterTab:
		s.chapter.Input(widget.RelativeTo(msg, l.panel.Min))
	case at.In(l.panel) && s.tab == taskListTab:
		s.taskListInput(widget.RelativeTo(msg, l.panel.Min))
	case at.In(l.panel):
		s.panel.Scroll(msg)
	}
}

func (s *Screen) overShell(l layout, at image.Point) bool {
	visible := l.wide || l.stacked || s.shellFocused
	return visible && at.In(l.shell)
}

func (s *Screen) click(l layout, at image.Point) {
	switch {
	case at.Y == 0:
		if t, ok := s.tabAt(l, at.X); ok {
			s.chooseTab(t)
		}
	case s.overShell(l, at), at.In(l.output):
		s.focusShell()
	case at.In(l.objectives):
		lines, indexes := s.objectiveLines(l.objectives.Dx())
		inList := at.Sub(l.objectives.Min)
		if widget.OnText(lines, inList) {
			s.shellFocused = false
			s.selectObjective(indexes[inList.Y])
		}
	case at.In(l.sidePicture):
		s.chooseTab(pictureTab)
	case at.In(l.panel):
		s.shellFocused = false
	}
}

func terminalEvent(msg tea.MouseMsg) uv.MouseEvent {
	mouse := uv.Mouse(msg.Mouse())
	switch msg.(type) {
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
