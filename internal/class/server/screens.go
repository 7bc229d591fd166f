package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// lookLasts is how long one request for a screen counts as watching, and how long a screen that was shown counts as live.
const lookLasts = 3 * time.Second

// A mirror is a seat's screen on its way to the instructor. It is never written to the file.
type mirror struct {
	sync.Mutex
	asked, shown time.Time
	screen       string
}

func (m *mirror) watched(now time.Time) bool {
	m.Lock()
	defer m.Unlock()
	watched := now.Sub(m.asked) < lookLasts
	if !watched {
		m.screen = ""
	}
	return watched
}

func (r *Room) takeScreen(_ context.Context, s *seat, screen string) (protocol.None, error) {
	if s.mirror.watched(r.now()) {
		s.mirror.Lock()
		defer s.mirror.Unlock()
		s.mirror.screen, s.mirror.shown = screen, r.now()
	}
	return protocol.None{}, nil
}

func (r *Room) screen(_ context.Context, s *seat, _ protocol.None) (string, error) {
	if !r.hosted() {
		return "", refuse(http.StatusForbidden, "only a hosted class has screens to watch; a laptop's stays on the laptop")
	}
	s.mirror.Lock()
	defer s.mirror.Unlock()
	s.mirror.asked = r.now()
	if r.now().Sub(s.mirror.shown) >= lookLasts {
		s.mirror.screen = ""
	}
	return s.mirror.screen, nil
}
