package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

// watchTimeout is how long the instructor counts as watching after each request, and how long an uploaded screen stays
// fresh.
const watchTimeout = 3 * time.Second

// sharedScreen holds a seat's latest screen for the instructor. It is never written to the database.
type sharedScreen struct {
	sync.Mutex
	asked, shown time.Time
	text         string
}

// watched reports whether the instructor is watching. If not, it discards the screen.
func (s *sharedScreen) watched(now time.Time) bool {
	s.Lock()
	defer s.Unlock()
	watched := now.Sub(s.asked) < watchTimeout
	if !watched {
		s.text = ""
	}
	return watched
}

func (st *store) putScreen(_ context.Context, s *seat, screen string) (protocol.None, error) {
	if s.screen.watched(st.now()) {
		s.screen.Lock()
		defer s.screen.Unlock()
		s.screen.text = screen
		s.screen.shown = st.now()
	}
	return protocol.None{}, nil
}

func (st *store) screen(_ context.Context, s *seat, _ protocol.None) (string, error) {
	if !st.hosted() {
		return "", statusErrorf(http.StatusForbidden, "only a hosted class has screens to watch; a laptop's stays on the laptop")
	}
	s.screen.Lock()
	defer s.screen.Unlock()
	s.screen.asked = st.now()
	if st.now().Sub(s.screen.shown) >= watchTimeout {
		s.screen.text = ""
	}
	return s.screen.text, nil
}
