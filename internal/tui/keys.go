package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"github.com/podschool/podschool/internal/look"
)

var (
	keyInterrupt = binding("", "", "ctrl+c")
	keyQuit      = binding("q", "quit", "q")
	keyBack      = binding("esc", "back", "esc", "q")
	keyEnter     = binding("enter", "open", "enter")
	keyUp        = binding("", "", "up", "k")
	keyDown      = binding("↑↓", "move", "down", "j")
	keyScroll    = binding("↑↓ space", "scroll", "down")
	keySideways  = binding("←→", "wide lines", "right")
	keyTop       = binding("", "", "home", "g")
	keyBottom    = binding("", "", "end", "G")

	keyCheck    = binding("c", "check", "c")
	keyHint     = binding("h", "hint", "h")
	keySolution = binding("d", "debrief", "d")
	keyReset    = binding("r", "reset", "r")
	keyStop     = binding("x", "stop", "x")
	keyShell    = binding("s", "shell", "s", "enter")
	keyTab      = binding("tab", "page", "tab")
	keyYes      = binding("y", "yes", "y", "Y")
	keyNo       = binding("n", "no", "n", "N", "esc", "q")
)

func binding(label, purpose string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, purpose))
}

// meaning is a key under another description.
func meaning(b key.Binding, purpose string) key.Binding {
	b.SetHelp(b.Help().Key, purpose)
	return b
}

func helpLine(bindings []key.Binding) string {
	var parts []string
	for _, b := range bindings {
		parts = append(parts, look.Accent.Render(b.Help().Key)+" "+look.Faint.Render(b.Help().Desc))
	}
	return strings.Join(parts, "  ")
}
