package terminal

import (
	"fmt"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// cursorKeys has the final byte of each cursor key's escape sequence. The emulator cannot
// encode these keys with a modifier, which shells use to move by words.
var cursorKeys = map[rune]byte{
	uv.KeyUp:    'A',
	uv.KeyDown:  'B',
	uv.KeyRight: 'C',
	uv.KeyLeft:  'D',
	uv.KeyHome:  'H',
	uv.KeyEnd:   'F',
}

// SendKey sends a key, and ends any scrolling back.
func (t *Terminal) SendKey(key uv.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.scrolledBack = 0
	held := key.Mod & (uv.ModShift | uv.ModAlt | uv.ModCtrl) // Caps Lock and Num Lock come as modifiers too.
	final, isCursorKey := cursorKeys[key.Code]
	switch {
	case isCursorKey && held != 0:
		t.emulator.SendText(fmt.Sprintf("\x1b[1;%d%c", 1+held, final)) // The bits are xterm's.
	case key.Text != "" && held&^uv.ModShift == 0:
		t.emulator.SendText(key.Text)
	case key.Code != uv.KeyTab && held == uv.ModShift: // A plain terminal cannot tell Shift-Enter from Enter.
		t.emulator.SendKey(uv.KeyPressEvent{Code: key.Code})
	default:
		t.emulator.SendKey(uv.KeyPressEvent{Code: key.Code, Mod: held})
	}
}

// Paste drops escape characters. With one, the text could end the bracketed paste and run as if it were typed.
func (t *Terminal) Paste(text string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.scrolledBack = 0
	t.emulator.Paste(strings.ReplaceAll(text, "\x1b", ""))
}

// SendMouse passes an event on if the program has asked for mouse events. Otherwise the wheel
// scrolls back or, in a full-screen program, sends arrow keys.
func (t *Terminal) SendMouse(event uv.MouseEvent) {
	const step = 3
	t.mu.Lock()
	defer t.mu.Unlock()
	arrow := uv.KeyUp
	lines := step
	if event.Mouse().Button == uv.MouseWheelDown {
		arrow = uv.KeyDown
		lines = -step
	}
	_, wheel := event.(uv.MouseWheelEvent)
	switch {
	case t.wantsMouse:
		t.emulator.SendMouse(event)
	case wheel && t.emulator.IsAltScreen():
		for range step {
			t.emulator.SendKey(uv.KeyPressEvent{Code: arrow})
		}
	case wheel:
		t.scroll(lines)
	}
}

// ScrollBack moves the view up by lines, or down by negative ones.
func (t *Terminal) ScrollBack(lines int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.scroll(lines)
}

func (t *Terminal) scroll(lines int) {
	t.scrolledBack = max(0, min(t.scrolledBack+lines, t.emulator.ScrollbackLen()))
}
