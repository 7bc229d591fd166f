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

const (
	maxColumns = 1000
	maxRows    = 500
)

// errLeft means that the visitor disconnected or pressed Ctrl-C. It is never shown.
var errLeft = errors.New("the visitor has left")

// terminal is the visitor's terminal. Its input goes first to the gateway's prompts, and then to the seat.
type terminal struct {
	io.Writer
	ctx    context.Context
	name   string
	width  int
	keys   chan []byte
	unread []byte
	sizes  chan remotecommand.TerminalSize // holds only the latest size
	onKey  func()
	editor *term.Terminal
}

func newTerminal(ctx context.Context, channel io.ReadWriter, pty ssh.Pty, windows <-chan ssh.Window) *terminal {
	t := &terminal{
		Writer: channel,
		ctx:    ctx,
		name:   pty.Term,
		width:  int(sizeOf(pty.Window).Width),
		keys:   make(chan []byte),
		sizes:  make(chan remotecommand.TerminalSize, 1),
		onKey:  func() {},
	}
	t.editor = term.NewTerminal(t, "")
	_ = t.editor.SetSize(t.width, maxRows) // It has nothing to write yet.
	go t.readKeys(channel)
	go t.readSizes(windows)
	return t
}

// sizeOf bounds a window's size. In the ssh protocol, 0 means unknown.
func sizeOf(window ssh.Window) remotecommand.TerminalSize {
	if window.Width <= 0 || window.Height <= 0 {
		return remotecommand.TerminalSize{Width: 80, Height: 24}
	}
	return remotecommand.TerminalSize{
		Width:  uint16(min(window.Width, maxColumns)),
		Height: uint16(min(window.Height, maxRows)),
	}
}

func (t *terminal) readKeys(channel io.Reader) {
	defer close(t.keys)
	buffer := make([]byte, 4096)
	for {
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

func (t *terminal) readSizes(windows <-chan ssh.Window) {
	defer close(t.sizes)
	for window := range windows {
		select {
		case <-t.sizes:
		default:
		}
		t.sizes <- sizeOf(window)
	}
}

// Next implements remotecommand.TerminalSizeQueue. It blocks until the size changes.
func (t *terminal) Next() *remotecommand.TerminalSize {
	size, open := <-t.sizes
	if !open {
		return nil
	}
	return &size
}

func (t *terminal) Read(into []byte) (int, error) {
	if len(t.unread) == 0 {
		var open bool
		t.unread, open = <-t.keys
		if !open {
			return 0, io.EOF
		}
		t.onKey()
	}
	n := copy(into, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

func (t *terminal) println(text string) {
	wrapped := ansi.Wrap(plain.Text(text), min(t.width, 100), "") + "\n"
	_, _ = io.WriteString(t, strings.ReplaceAll(wrapped, "\n", "\r\n")) // If the visitor has gone, the session ends anyway.
}

func (t *terminal) ask(question string) (string, error) {
	t.editor.SetPrompt(question)
	answer, err := t.editor.ReadLine()
	if err != nil {
		t.println("")
		return "", errLeft
	}
	return strings.TrimSpace(answer), nil
}

// runInterruptible runs work, and discards what is typed meanwhile. Ctrl-C cancels the work.
func (t *terminal) runInterruptible(ctx context.Context, work func(context.Context) error) error {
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

// restore resets the terminal modes that the seat's TUI leaves set when it is cut off.
func (t *terminal) restore() {
	modes := ansi.ResetMode(
		ansi.ModeMouseButtonEvent,
		ansi.ModeMouseExtSgr,
		ansi.ModeBracketedPaste,
		ansi.ModeSynchronizedOutput,
		ansi.ModeAltScreenSaveCursor,
	)
	reset := ansi.KittyKeyboard(0, 1) + ansi.ResetModifyOtherKeys + ansi.ResetStyle + ansi.ShowCursor + modes
	_, _ = io.WriteString(t, reset) // If the visitor has gone, there is nothing to restore.
}
