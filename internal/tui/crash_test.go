package tui

import (
	"bytes"
	"context"
	"io"
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/tui/screen"
)

// unviewable panics when it is drawn, and again when it is left.
type unviewable struct{ *help }

func (unviewable) View() (string, *tea.Cursor) { panic("on purpose") }
func (unviewable) Leave()                      { panic("once more") }

func TestAPanicRestoresTheTerminalAndSavesItsTrace(t *testing.T) {
	fail := func(context.Context) { panic("on purpose") }
	for name, provoke := range map[string]func(*screen.Window){
		"on the loop":  func(*screen.Window) { panic("on purpose") },
		"in a view":    func(w *screen.Window) { w.Open(unviewable{newHelp(w, nil)}) },
		"in a task":    func(w *screen.Window) { w.Tasks.Go(fail) },
		"in a watcher": func(w *screen.Window) { w.Tasks.Watch(fail) },
	} {
		t.Run(name, func(t *testing.T) {
			provokeOnFirstSize := func(m tea.Model, msg tea.Msg) tea.Msg {
				if _, ok := msg.(tea.WindowSizeMsg); ok {
					return screen.Callback(func() { provoke(m.(*model).window) })
				}
				return msg
			}
			var output bytes.Buffer
			keyboard, _ := io.Pipe()
			defer keyboard.Close()
			err := run(t.Context(), openApp(t), app.StartScreen{},
				tea.WithInput(keyboard), tea.WithOutput(&output), tea.WithWindowSize(80, 24), tea.WithFilter(provokeOnFirstSize))
			if err == nil {
				t.Fatal("it ended with no error")
			}
			_, file, _ := strings.Cut(err.Error(), "The trace is saved in ")
			trace, readErr := os.ReadFile(file)
			if readErr != nil || !strings.Contains(string(trace), "panic: on purpose") || !strings.Contains(string(trace), "crash_test.go") {
				t.Errorf("%v\nThe file has %s, %v", err, trace, readErr)
			}
			written := output.String()
			if strings.LastIndex(written, ansi.ResetModeAltScreenSaveCursor) < strings.LastIndex(written, ansi.SetModeAltScreenSaveCursor) {
				t.Errorf("the terminal is left after %q", written)
			}
		})
	}
}
