package tui

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/app"
)

// unviewable panics when it is drawn, and again when it is left.
type unviewable struct{ *welcome }

func (unviewable) view() (string, *tea.Cursor) { panic("on purpose") }
func (unviewable) leave()                      { panic("once more") }

func TestAPanicRestoresTheTerminalAndSavesItsTrace(t *testing.T) {
	fail := func() { panic("on purpose") }
	for name, provoke := range map[string]func(*session){
		"on the loop":  func(*session) { fail() },
		"in a view":    func(s *session) { s.open(unviewable{&welcome{s}}) },
		"in a task":    func(s *session) { s.spawn(fail) },
		"in a watcher": func(s *session) { s.spawnWatcher(fail) },
	} {
		t.Run(name, func(t *testing.T) {
			course := openApp(t)
			var terminal bytes.Buffer
			keyboard, _ := io.Pipe()
			defer keyboard.Close()
			_, err := run(t.Context(), course, app.StartScreen{}, tea.WithInput(keyboard), tea.WithOutput(&terminal), tea.WithWindowSize(80, 24),
				tea.WithFilter(func(m tea.Model, msg tea.Msg) tea.Msg {
					if _, ok := msg.(tea.WindowSizeMsg); ok {
						return effect(func() { provoke(m.(model).session) })
					}
					return msg
				}))
			if err == nil {
				t.Fatal("it ended with no error")
			}
			_, file, _ := strings.Cut(err.Error(), "The trace is saved in ")
			trace, readErr := os.ReadFile(file)
			if readErr != nil || !strings.Contains(string(trace), "panic: on purpose") || !strings.Contains(string(trace), "crash_test.go") {
				t.Errorf("%v\nThe file has %s, %v", err, trace, readErr)
			}
			written := terminal.String()
			if strings.LastIndex(written, ansi.ResetModeAltScreenSaveCursor) < strings.LastIndex(written, ansi.SetModeAltScreenSaveCursor) {
				t.Errorf("the terminal is left after %q", written)
			}
		})
	}
}
