// Package pane runs a program on a pty, and emulates its terminal.
package pane

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const (
	scrollbackLines = 3000
	// backlog is how many writes may wait for a program that does not read. A paste is one for each 32 KiB.
	backlog = 1024
	// lastWords is how long output is still taken once the program has ended.
	lastWords = time.Second
)

// A Pane is safe for concurrent use. Only Run blocks.
type Pane struct {
	command *exec.Cmd
	pty     *os.File
	input   queue

	lock     sync.Mutex
	terminal *vt.Emulator
	back     int // how many lines the view is scrolled back
	mouse    bool
}

// A queue is a writer that never blocks, since the emulator's writes to the program are made under the lock.
type queue chan []byte

func (q queue) Write(data []byte) (int, error) {
	select {
	case q <- slices.Clone(data):
	default:
	}
	return len(data), nil
}

// Start gives the program a session of its own, so that Ctrl-C reaches its jobs alone. The caller must call Run.
func Start(command *exec.Cmd, width, height int, dark bool) (*Pane, error) {
	command.Env = append(command.Environ(), "TERM=xterm-256color")
	blocking, err := pty.StartWithSize(command, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err != nil {
		return nil, fmt.Errorf("%s does not start: %w", command.Args[0], err)
	}
	defer blocking.Close()
	file, err := interruptible(blocking)
	if err != nil {
		return nil, err
	}
	p := newPane(width, height)
	p.command, p.pty = command, file
	if !dark { // Editors ask, to pick their colours.
		p.terminal.SetDefaultBackgroundColor(color.White)
		p.terminal.SetDefaultForegroundColor(color.Black)
	}
	go func() {
		for data := range p.input {
			_, _ = p.pty.Write(data) // An error means that the program has ended.
		}
	}()
	return p, nil
}

// newPane has a terminal, and no program yet.
func newPane(width, height int) *Pane {
	p := &Pane{input: make(queue, backlog), terminal: vt.NewEmulator(width, height)}
	p.terminal.SetScrollbackSize(scrollbackLines)
	p.terminal.SetCallbacks(vt.Callbacks{
		EnableMode:     func(mode ansi.Mode) { p.mouse = p.mouse || isMouse(mode) },
		DisableMode:    func(mode ansi.Mode) { p.mouse = p.mouse && !isMouse(mode) },
		CursorPosition: func(_, _ uv.Position) { clampCursor(p.terminal) },
		AltScreen:      func(bool) { clampCursor(p.terminal) },
	})
	clampParameters(p.terminal)
	ignoreHyperlinks(p.terminal)
	go func() {
		_, _ = io.Copy(p.input, p.terminal) // It ends when Run closes the pipe.
		close(p.input)
	}()
	return p
}

// interruptible is a copy of a file whose reads end when it is closed. Otherwise a job
// that outlives the shell, and keeps the terminal open, would keep Run waiting.
func interruptible(file *os.File) (*os.File, error) {
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err == nil {
		err = unix.SetNonblock(fd, true)
	}
	return os.NewFile(uintptr(fd), file.Name()), err
}

func isMouse(mode ansi.Mode) bool {
	return mode == ansi.ModeMouseNormal || mode == ansi.ModeMouseButtonEvent || mode == ansi.ModeMouseAnyEvent
}

// Run takes the program's output until it ends, and calls changed after each piece.
func (p *Pane) Run(changed func()) {
	// The emulator's own Close races with its Read.
	defer p.terminal.InputPipe().(io.Closer).Close()
	defer p.pty.Close()
	go func() {
		_ = p.command.Wait() // A shell exits with the code of its last command.
		_ = p.pty.SetReadDeadline(time.Now().Add(lastWords))
	}()
	for buffer := make([]byte, 2048); ; {
		n, err := p.pty.Read(buffer)
		if err != nil {
			return
		}
		// A line at a time keeps the lock free for keys during a flood, since each line scrolls the whole screen.
		for line := range bytes.Lines(buffer[:n]) {
			p.write(line)
		}
		changed()
	}
}

func (p *Pane) write(output []byte) {
	p.lock.Lock()
	defer p.lock.Unlock()
	before := p.terminal.ScrollbackLen()
	_, _ = p.terminal.Write(output) // It fails only after its Close.
	if p.back > 0 {
		p.scroll(p.terminal.ScrollbackLen() - before)
	}
}

// HangUp tells the program that its terminal has gone, as closing a window does.
func (p *Pane) HangUp() {
	_ = p.command.Process.Signal(syscall.SIGHUP) // It may have ended.
	p.pty.Close()
}

// Resize keeps the cursor's line, where the emulator would cut the bottom off.
func (p *Pane) Resize(width, height int) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if width == p.terminal.Width() && height == p.terminal.Height() {
		return
	}
	if below := p.terminal.CursorPosition().Y + 1 - height; below > 0 && !p.terminal.IsAltScreen() {
		_, _ = p.terminal.WriteString(ansi.ScrollUp(below) + ansi.CursorUp(below))
	}
	p.terminal.Resize(width, height)
	_ = p.setSize(width, height) // An error means that the program has ended.
}

// setSize holds the descriptor open for the call. pty.Setsize does not, and so could reach another file that took its number.
func (p *Pane) setSize(width, height int) error {
	conn, err := p.pty.SyscallConn()
	if err != nil {
		return err
	}
	var ioctlErr error
	err = conn.Control(func(fd uintptr) {
		ioctlErr = unix.IoctlSetWinsize(int(fd), unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(width), Row: uint16(height)})
	})
	return errors.Join(err, ioctlErr)
}
