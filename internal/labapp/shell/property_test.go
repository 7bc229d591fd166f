package shell

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/labapp/proc"
	"github.com/podschool/podschool/internal/property"
)

// emptySystem has no files and no programs, so a random script can harm nothing.
// It kills a script after some steps, since one may rightly loop for ever.
type emptySystem struct {
	proc.System
	steps atomic.Int32
	kill  context.CancelFunc
}

func (*emptySystem) OpenFile(string, int, fs.FileMode) (io.ReadWriteCloser, error) {
	return nil, syscall.EROFS
}
func (*emptySystem) Stat(string) (proc.FileInfo, error)     { return proc.FileInfo{}, syscall.ENOENT }
func (*emptySystem) Lstat(string) (proc.FileInfo, error)    { return proc.FileInfo{}, syscall.ENOENT }
func (*emptySystem) ReadDir(string) ([]string, error)       { return nil, syscall.ENOENT }
func (*emptySystem) Start(proc.Command) (proc.Child, error) { return proc.Child{}, syscall.EAGAIN }
func (*emptySystem) Identity() proc.Identity                { return proc.Identity{} }

func (*emptySystem) Pipe() (io.ReadCloser, io.WriteCloser, error) {
	reader, writer := io.Pipe()
	return reader, writer, nil
}

func (e *emptySystem) Step(context.Context) {
	if e.steps.Add(1) > 500 {
		e.kill()
	}
}

type panicDetector struct{ seen atomic.Bool }

func (d *panicDetector) Write(text []byte) (int, error) {
	if bytes.Contains(bytes.ToLower(text), []byte("panic")) {
		d.seen.Store(true)
	}
	return len(text), nil
}

func drawScript(t *rapid.T, depth int) string {
	if depth == 0 || rapid.Bool().Draw(t, "simple") {
		names := strings.Fields(`: echo printf cd pwd exit return break continue export unset local set shift read test [ eval . exec trap wait type command f x=$x$x IFS=`)
		words := strings.Fields(`a x 0 2 -1 -e -n -o -- ! = ] '' \( \) \\ %s %5.2d % * [a ~ ~a $x "$@" $* $9 ${x:=a} ${x%%*} ${x:1:-9} ${x//a/$x} ${x/} ${#x} ${x@Q}
			$((x++)) $((1/x)) $(($x)) $((x=$1)) $(()) $'\x' EXIT TERM >f 2>&1 >&- <&- 3<&0 {a}>f <<<a @(a) x[1]=a ' " ( ${ <<E`)
		return rapid.SampledFrom(names).Draw(t, "name") + " " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 4).Draw(t, "words"), " ")
	}
	form := rapid.SampledFrom([]string{
		"A; B", "A\nB", "A | B", "A && B", "A || B", "A & B", "! { A; }", "( A ); B", "echo $( A ) \"$( B )\"", "f() { A; }; B; f",
		"if A; then B; fi", "while A; do B; done", "for x in a b; do A; done", "case $x in *) A;; esac", "{ A; } <<E\n$( B )\nE\n:",
	}).Draw(t, "form")
	return strings.NewReplacer("A", drawScript(t, depth-1), "B", drawScript(t, depth-1)).Replace(form)
}

func TestNoScriptPanicsOrHangs(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		script := drawScript(t, 3)
		ctx, kill := context.WithCancel(context.Background())
		defer kill()
		var output panicDetector
		p := &proc.Process{
			Command: proc.Command{Args: []string{"sh", "-c", script}, Dir: "/", Stdin: strings.NewReader("a b\n"), Stdout: &output, Stderr: &output},
			System:  &emptySystem{kill: kill},
		}
		ended := make(chan error, 1)
		go func() { ended <- recovered(func() error { return New(testPrograms)(ctx, p) }) }()
		select {
		case err := <-ended:
			if output.seen.Load() || err != nil && !errors.As(err, new(proc.Exit)) {
				t.Fatalf("%q panics: %v", script, err)
			}
		case <-time.After(10 * time.Second):
			t.Fatalf("%q hangs", script)
		}
	})
}
