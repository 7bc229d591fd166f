package pane

import (
	"fmt"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// The emulator encodes these keys only without a modifier, and shells move by words with them.
var finalOfKey = map[rune]byte{uv.KeyUp: 'A', uv.KeyDown: 'B', uv.KeyRight: 'C', uv.KeyLeft: 'D', uv.KeyHome: 'H', uv.KeyEnd: 'F'}

// Press sends a key, and ends any scrolling back.
func (p *Pane) Press(key uv.Key) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.back = 0
	held := key.Mod & (uv.ModShift | uv.ModAlt | uv.ModCtrl) // Caps Lock and Num Lock come as modifiers too.
	switch final, moves := finalOfKey[key.Code]; {
	case moves && held != 0:
		p.terminal.SendText(fmt.Sprintf("\x1b[1;%d%c", 1+held, final)) // The bits are xterm's.
	case key.Text != "" && held&^uv.ModShift == 0:
		p.terminal.SendText(key.Text)
	case key.Code != uv.KeyTab && held == uv.ModShift: // A plain terminal cannot tell Shift-Enter from Enter.
		p.terminal.SendKey(uv.KeyPressEvent{Code: key.Code})
	default:
		p.terminal.SendKey(uv.KeyPressEvent{Code: key.Code, Mod: held})
	}
}

// Paste drops escapes, with which text could end the bracket around it, and run as typed.
func (p *Pane) Paste(text string) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.back = 0
	p.terminal.Paste(strings.ReplaceAll(text, "\x1b", ""))
}

// Point gives a mouse event to a program that asked for those. Otherwise the wheel scrolls, and a full-screen program gets arrows.
func (p *Pane) Point(event uv.MouseEvent) {
	const step = 3
	p.lock.Lock()
	defer p.lock.Unlock()
	arrow, lines := uv.KeyUp, step
	if event.Mouse().Button == uv.MouseWheelDown {
		arrow, lines = uv.KeyDown, -step
	}
	switch _, wheel := event.(uv.MouseWheelEvent); {
	case p.mouse:
		p.terminal.SendMouse(event)
	case wheel && p.terminal.IsAltScreen():
		for range step {
			p.terminal.SendKey(uv.KeyPressEvent{Code: arrow})
		}
	case wheel:
		p.scroll(lines)
	}
}

// ScrollBack moves the view up by lines, or down by negative ones.
func (p *Pane) ScrollBack(lines int) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.scroll(lines)
}

func (p *Pane) scroll(lines int) { p.back = max(0, min(p.back+lines, p.terminal.ScrollbackLen())) }
