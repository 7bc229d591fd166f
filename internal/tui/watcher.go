package tui

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A watcher shows the instructor a learner's screen, which may be larger than their own. No key goes the other way.
type watcher struct {
	*desk
	seat           int
	stop           context.CancelFunc
	lines          []string
	down, sideways int
}

func (d *desk) watchScreen(seat int) {
	ctx, stop := context.WithCancel(d.ctx)
	w := &watcher{desk: d, seat: seat, stop: stop}
	d.open(w)
	d.spawnWatcher(func() {
		for goOn := true; goOn; goOn = await.Pause(ctx, protocol.BoardPoll) == nil {
			screen, _ := d.client.Screen(ctx, seat) // The title tells of a server that does not answer.
			d.post(func() { w.take(screen) })
		}
	})
}

func (w *watcher) take(screen string) {
	w.lines = nil
	if screen != "" {
		w.lines = strings.Split(plain.Styled(screen), "\n")
	}
}

func (w *watcher) title() string {
	return w.titled(fmt.Sprintf("The screen of seat %d: %s", w.seat, w.row(w.seat).Name))
}

func (*watcher) show()    {}
func (w *watcher) leave() { w.stop() }

func (*watcher) keys() []key.Binding { return []key.Binding{keyBack, keyScroll, keySideways, keyHelp} }

func (w *watcher) input(msg tea.Msg) {
	const stride = 20
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyBack):
		w.back()
	case key.Matches(press, keyLower):
		w.sideways -= stride
	case key.Matches(press, keyRaise):
		w.sideways += stride
	default:
		w.down += cursorStep(msg, w.height)
	}
	if len(w.lines) > 0 {
		w.sideways = min(w.sideways, ansi.StringWidth(w.lines[0])-w.width)
	}
	w.down, w.sideways = max(0, min(w.down, len(w.lines)-w.height)), max(0, w.sideways)
}

func (w *watcher) view() (string, *tea.Cursor) {
	if w.lines == nil {
		return "\n" + theme.Hang("  ", "Waiting for their screen. It comes within seconds if they are connected, and tells them that you are watching.", w.width), nil
	}
	var shown []string
	for _, line := range w.lines[min(w.down, len(w.lines)):min(w.down+w.height, len(w.lines))] {
		shown = append(shown, ansi.Cut(line, w.sideways, w.sideways+w.width))
	}
	return strings.Join(shown, "\n"), nil
}
