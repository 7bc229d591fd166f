package tui

import (
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/tui/theme"
)

// watched is never true on a laptop, whatever a class server says.
func (s *session) watched() bool { return s.opening.Seat && s.class.Watched }

func (s *session) watchedMark() string {
	if !s.watched() {
		return ""
	}
	return theme.Warning.Reverse(true).Render(" Your instructor is watching ") + "  "
}

// offer lets only a screen leave that has the mark on it.
func (s *session) offer(screen string) {
	if s.watched() {
		s.mirrored.Store(&screen)
	} else {
		s.mirrored.Store(nil)
	}
}

// mirror runs off the loop.
func (s *session) mirror() {
	for await.Pause(s.ctx, protocol.BoardPoll) == nil {
		if screen := s.mirrored.Load(); screen != nil {
			_ = s.app.Class.SendScreen(s.ctx, *screen) // The next round sends it again.
		}
	}
}
