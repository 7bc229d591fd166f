package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/podschool/podschool/internal/pane"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
)

// enter is how every other screen opens the lab. From then on only ctrl+g or a click takes the focus
// from the shell, also while there is none, so that what is typed for it never lands elsewhere.
func (b *bench) enter() {
	b.open(b)
	b.enterShell()
}

func (b *bench) enterShell() {
	if b.shell == nil && b.running() {
		b.openShell()
	}
	b.scrolling = b.scrolling && b.inShell
	b.inShell = true
}

// openShell is quick enough for the loop: it writes a few small files, and does not wait for the prompt.
func (b *bench) openShell() {
	typed, greeting := b.typeahead, b.greeting()
	b.typeahead = nil
	if len(typed) > 0 {
		greeting = "\n" + greeting // The terminal echoes what was typed before the shell prints anything.
	}
	command, err := b.app.Session.Shell(greeting)
	if b.complain(err) {
		return
	}
	size := b.layout().shell.Size()
	shell, err := pane.Start(command, size.X, size.Y, b.dark)
	if b.complain(err) {
		b.notice += theme.Bad.Render("; set SHELL to one that does")
		return
	}
	b.shell = shell
	b.spawnWatcher(func() {
		shell.Run(func() { b.post(func() {}) }) // The view reads the pane.
		b.post(func() {
			if b.shell == shell {
				b.shell, b.scrolling = nil, false
			}
		})
	})
	for _, msg := range typed {
		b.toShell(msg)
	}
}

// greeting has what the start had to say, since the shell is all that a narrow screen shows.
func (b *bench) greeting() string {
	lines := b.notes()
	if b.status.Reason != "" {
		lines = append(lines, plain.Line("Using the "+b.status.Cluster+" cluster, because "+b.status.Reason))
	}
	lines = append(lines, "kubectl and k reach the lab's cluster. ctrl+g, then b, shows the brief.")
	return strings.Join(lines, "\n")
}

func (b *bench) closeShell() {
	if b.shell != nil {
		b.shell.HangUp()
	}
	b.shell, b.scrolling, b.typeahead = nil, false, nil
}

// starting is true while a shell is still to come, from this program's job or from another command's.
func (b *bench) starting() bool { return b.rebuilding() || b.status.State == labsession.Starting }

// toShell takes a key or a paste.
func (b *bench) toShell(msg tea.Msg) {
	press, pressed := msg.(tea.KeyPressMsg)
	paste, _ := msg.(tea.PasteMsg)
	switch {
	case b.shell != nil && pressed:
		b.shell.Press(uv.Key(press))
	case b.shell != nil:
		b.shell.Paste(paste.Content)
	case b.starting() && press.Text == "" && key.Matches(press, keyUp, keyDown, keyPageUp, keyPageDown):
		b.pager.scroll(msg) // The brief is in the shell's place.
	case b.starting():
		b.typeahead.add(msg)
	case key.Matches(press, keyEnter):
		b.enterShell()
	}
}

// typeIn leaves a command at the prompt, for the learner to run.
func (b *bench) typeIn(command string) {
	b.enter()
	b.toShell(tea.PasteMsg{Content: command})
}

// typeahead is the keys and pastes that wait for a shell.
type typeahead []tea.Msg

// add edits as a terminal would: backspace takes the last one back, and ctrl+c all.
func (t *typeahead) add(msg tea.Msg) {
	const most = 1000
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case key.Matches(press, keyInterrupt):
		*t = nil
	case press.Code == tea.KeyBackspace:
		*t = (*t)[:max(0, len(*t)-1)]
	case len(*t) < most:
		*t = append(*t, msg)
	}
}

func (t typeahead) String() string {
	var text strings.Builder
	for _, msg := range t {
		press, pressed := msg.(tea.KeyPressMsg)
		switch {
		case !pressed:
			text.WriteString("<paste>")
		case press.Text == "":
			text.WriteString("<" + press.String() + ">")
		default:
			text.WriteString(press.Text)
		}
	}
	return plain.Text(text.String())
}
