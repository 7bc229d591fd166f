package tui

import (
	"context"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
)

// watched reports whether the instructor sees this screen. Only a hosted seat allows that, whatever a class server says.
func (m *model) watched() bool {
	return m.start.Seat && m.class.Watched
}

// share offers a view to the instructor, but only one whose title says that it is watched.
func (m *model) share(view string) {
	if m.watched() {
		m.sharedView.Store(&view)
	} else {
		m.sharedView.Store(nil)
	}
}

// sendSharedView runs off the loop, until ctx ends.
func (m *model) sendSharedView(ctx context.Context) {
	for await.Pause(ctx, protocol.BoardPoll) == nil {
		if view := m.sharedView.Load(); view != nil {
			_ = m.app.Class.SendScreen(ctx, *view) // The next round sends it again.
		}
	}
}
