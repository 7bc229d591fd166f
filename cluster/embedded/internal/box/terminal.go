package box

import (
	"bytes"
	"io"
	"sync"
	"unicode/utf8"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const maxLine = 4095

// A Terminal is a kernel's line discipline in its usual mode: it echoes, lets a line be edited, and turns keys into signals.
type Terminal struct {
	input  *Pipe
	screen io.Writer
	signal func(proc.Signal)

	mu   sync.Mutex
	line []byte
}

// NewTerminal returns a terminal that shows its output on screen.
func NewTerminal(screen io.Writer, signal func(proc.Signal)) *Terminal {
	t := &Terminal{input: NewPipe(), screen: screen, signal: signal}
	t.input.terminal = true
	return t
}

// Stdin is the program's side.
func (t *Terminal) Stdin() io.ReadCloser { return t.input.Reader() }

// Write is the program's output.
func (t *Terminal) Write(p []byte) (int, error) {
	if _, err := t.screen.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Keyboard takes what the user types.
func (t *Terminal) Keyboard() io.Writer { return keyboard{t} }

type keyboard struct{ *Terminal }

func (k keyboard) Write(keys []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, key := range keys {
		k.press(key)
	}
	return len(keys), nil
}

func control(letter byte) byte { return letter & 0x1f }

func (t *Terminal) press(key byte) {
	switch key {
	case control('C'):
		t.line = nil
		t.echo("^C")
		t.signal(proc.SIGINT)
	case control('D'):
		t.submit()
	case '\r', '\n':
		t.echo("\n")
		t.line = append(t.line, '\n')
		t.submit()
	case 0x7f:
		t.eraseTo(len(t.line) - 1)
	case control('W'):
		t.eraseTo(bytes.LastIndexByte(bytes.TrimRight(t.line, " "), ' ') + 1)
	case control('U'):
		t.eraseTo(0)
	default:
		if len(t.line) == maxLine {
			return
		}
		t.line = append(t.line, key)
		if key < ' ' && key != '\t' {
			t.echo("^" + string(key+'@'))
		} else {
			t.echo(string([]byte{key}))
		}
	}
}

func (t *Terminal) eraseTo(length int) {
	for len(t.line) > max(0, length) {
		_, size := utf8.DecodeLastRune(t.line)
		t.line = t.line[:len(t.line)-size]
		t.echo("\b \b")
	}
}

func (t *Terminal) submit() {
	t.input.put(t.line)
	t.line = nil
}

func (t *Terminal) echo(text string) {
	_, _ = io.WriteString(t, text) // An error means that the client has gone.
}
