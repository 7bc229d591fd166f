package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/tui/theme"
)

var (
	keyInterrupt = binding("ctrl+c", "quit", "ctrl+c")
	keyHelp      = binding("?", "keys", "?")
	keyQuit      = binding("q", "quit", "q")
	keyBack      = binding("esc", "back", "esc", "q")
	keyEscape    = binding("esc", "back", "esc")
	keyEnter     = binding("enter", "open", "enter")
	keySearch    = binding("/", "search", "/")
	keyUp        = binding("", "", "up", "k")
	keyDown      = binding("↑↓", "move", "down", "j")
	keyPageUp    = binding("", "", "pgup")
	keyPageDown  = binding("pgup pgdn", "turn the page", "pgdown", "space")
	keyScroll    = binding("↑↓", "scroll", "down")
	keySideways  = binding("←→", "wide lines", "right")
	keyTop       = binding("", "", "home", "g")
	keyBottom    = binding("g G", "top, bottom", "end", "G")
	keyPrevious  = binding("", "", "up", "ctrl+p") // where letters are typed
	keyNext      = binding("↑↓", "move", "down", "ctrl+n")
	keyYes       = binding("y", "yes", "y", "Y")
	keyNo        = binding("any other key", "no")
	keyDecline   = binding("n", "no")

	keyContents   = binding("t", "contents", "t")
	keyNextMatch  = binding("n N", "next, previous match", "n")
	keyPriorMatch = binding("", "", "N")
	keyNextItem   = binding("tab", "next command or question", "tab")
	keyPriorItem  = binding("shift+tab", "previous one", "shift+tab")
	keyCopy       = binding("c", "copy", "c")
	keyType       = binding("s", "type into the lab", "s")
	keyPlayground = binding("p", "playground", "p")

	keyInterview = binding("i", "interview", "i")
	keyReview    = binding("r", "review", "r")
	keyPlan      = binding("l", "plan", "l")
	keyProgress  = binding("m", "progress", "m")

	keyClass  = binding("c", "class", "c")
	keyHand   = binding("a", "raise your hand", "a")
	keyHelped = binding("a", "lower the hand", "a")
	keyWatch  = binding("w", "watch their screen", "w")

	keyGiveUp     = binding("tab", "I do not know", "tab")
	keyDate       = binding("d", "date", "d")
	keyMinutes    = binding("m", "minutes a day", "m")
	keyTopics     = binding("t", "topics", "t")
	keyAnew       = binding("n", "new one", "n")
	keyLastReport = binding("v", "last report", "v")
	keyEnd        = binding("ctrl+x", "end", "ctrl+x")
	keySubmit     = binding("c", "submit", "c")
	keyNoCause    = binding("0", "I do not know", "0")
	keySave       = binding("s", "save as Markdown", "s")

	keyLower = binding("", "", "left", "h", "-")
	keyRaise = binding("←→", "change", "right", "l", "+", "=")
	keyMore  = binding("pgdn", "more", "pgdown")

	// tmux has ctrl+b, and screen ctrl+a. Shells use this one only to ring the bell.
	keyPrefix     = binding("ctrl+g", "then:", "ctrl+g")
	keyShell      = binding("s", "shell", "s", "esc")
	keyCheck      = binding("c", "check", "c")
	keyReset      = binding("r", "reset", "r")
	keyStop       = binding("x", "stop", "x")
	keyFocus      = binding("tab", "shell or panel", "tab")
	keyZoom       = binding("z", "zoom", "z")
	keyScrollBack = binding("[", "scroll the shell back", "[", "pgup")
)

func binding(label, purpose string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, purpose))
}

// meaning is a key under another description.
func meaning(b key.Binding, purpose string) key.Binding {
	b.SetHelp(b.Help().Key, purpose)
	return b
}

func describe(b key.Binding) string {
	return theme.Accent.Render(b.Help().Key) + " " + theme.Faint.Render(b.Help().Desc)
}

// footerOf shows as many keys as fit. The one that shows them all comes last, and always fits.
func footerOf(bindings []key.Binding, width int) string {
	var parts, last []string
	if at := slices.IndexFunc(bindings, func(b key.Binding) bool { return b.Help() == keyHelp.Help() }); at >= 0 {
		bindings, last = slices.Delete(slices.Clone(bindings), at, at+1), []string{describe(keyHelp)}
	}
	for _, b := range bindings {
		if lipgloss.Width(strings.Join(slices.Concat(parts, []string{describe(b)}, last), "  ")) > width {
			break
		}
		parts = append(parts, describe(b))
	}
	return strings.Join(append(parts, last...), "  ")
}

func digits(count int, purpose string) key.Binding {
	return binding(fmt.Sprintf("1-%d", count), purpose, strings.Split("123456789"[:count], "")...)
}

// digit is the place in a list that a key of digits names. It goes by the text, since the code
// is another on the keypad, and on a keyboard whose digits need shift.
func digit(msg tea.KeyPressMsg) int { return int(msg.String()[0] - '1') }
