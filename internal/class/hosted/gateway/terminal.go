package gateway

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"charm.land/ssh"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/internal/plain"
)

const maxColumns, maxRows = 1000, 500

// errLeft needs no message.
var errLeft = errors.New("the visitor has left")

// A terminal is the visitor's. Its keys go first to the gateway's questions, and then to the seat.
type terminal struct {
	io.Writer
	ctx     context.Context
	name    string
	width   int
	keys    chan []byte
	unread  []byte
	sizes   chan remotecommand.TerminalSize // has the newest only
	pressed func()
	editor  *term.Terminal
}

func newTerminal(ctx context.Context, channel io.ReadWriter, pty ssh.Pty, windows <-chan ssh.Window) *terminal {
	t := &terminal{
		Writer: channel, ctx: ctx, name: pty.Term, width: int(sizeOf(pty.Window).Width),
		keys: make(chan []byte), sizes: make(chan remotecommand.TerminalSize, 1), pressed: func() {},
	}
	t.editor = term.NewTerminal(t, "")
	_ = t.editor.SetSize(t.width, maxRows) // It has nothing to write yet.
	go t.takeKeys(channel)
	go t.takeSizes(windows)
	return t
}

// sizeOf takes 0 for unknown, as the protocol does.
func sizeOf(window ssh.Window) remotecommand.TerminalSize {
	if window.Width <= 0 || window.Height <= 0 {
		return remotecommand.TerminalSize{Width: 80, Height: 24}
	}
	return remotecommand.TerminalSize{Width: uint16(min(window.Width, maxColumns)), Height: uint16(min(window.Height, maxRows))}
}

func (t *terminal) takeKeys(channel io.Reader) {
	defer close(t.keys)
	for buffer := make([]byte, 4096); ; {
		n, err := channel.Read(buffer)
		if err != nil {
			return
		}
		select {
		case t.keys <- slices.Clone(buffer[:n]):
		case <-t.ctx.Done():
			return
		}
	}
}

func (t *terminal) takeSizes(windows <-chan ssh.Window) {
	defer close(t.sizes)
	for window := range windows {
		select {
		case <-t.sizes:
		default:
		}
		t.sizes <- sizeOf(window)
	}
}

// Next is the terminal's size, whenever that changes.
func (t *terminal) Next() *remotecommand.TerminalSize {
	if size, open := <-t.sizes; open {
		return &size
	}
	return nil
}

func (t *terminal) Read(into []byte) (int, error) {
	if len(t.unread) == 0 {
		var open bool
		t.unread, open = <-t.keys
		if !open {
			return 0, io.EOF
		}
		t.pressed()
	}
	n := copy(into, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

func (t *terminal) say(text string) {
	_, _ = io.WriteString(t, strings.ReplaceAll(ansi.Wrap(plain.Text(text), min(t.width, 100), "")+"\n", "\n", "\r\n")) // A visitor who has gone ends the session.
}

func (t *terminal) ask(question string) (string, error) {
	t.editor.SetPrompt(question)
	answer, err := t.editor.ReadLine()
	if err != nil {
		t.say("")
		return "", errLeft
	}
	return strings.TrimSpace(answer), nil
}

// during drops what is typed while work goes on, and lets Ctrl-C end the work.
func (t *terminal) during(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
	for {
		select {
		case err := <-done:
			return err
		case typed, open := <-t.keys:
			if !open || bytes.IndexByte(typed, ansi.ETX) >= 0 {
				cancel()
				<-done
				return errLeft
			}
		}
	}
}

// restore undoes what a screen has set that was cut off.
func (t *terminal) restore() {
	_, _ = io.WriteString(t, ansi.KittyKeyboard(0, 1)+ansi.ResetModifyOtherKeys+ansi.ResetStyle+ansi.ShowCursor+
		ansi.ResetMode(ansi.ModeMouseButtonEvent, ansi.ModeMouseExtSgr, ansi.ModeBracketedPaste, ansi.ModeSynchronizedOutput, ansi.ModeAltScreenSaveCursor)) // As in say.
}
