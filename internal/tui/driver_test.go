package tui

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/protocol"
	catalogue "github.com/podschool/podschool/internal/course"
)

// testCourse is found also after a test has changed the directory.
var testCourse fs.FS

func TestMain(m *testing.M) {
	dir, err := filepath.Abs("testdata/course")
	if err != nil {
		panic(err)
	}
	testCourse = os.DirFS(dir)
	time.Local = time.UTC
	m.Run()
}

// noCluster is a provider on which every start fails.
type noCluster struct{ cluster.Provider }

func (noCluster) Name() string { return "embedded" }

func (noCluster) Prepare(context.Context, func(string)) error { return errors.New("it has no parts") }

func (noCluster) Exists(context.Context, string) (bool, error) { return true, nil }

func (noCluster) Delete(context.Context, string) error { return nil }

func openApp(t *testing.T) *app.App {
	t.Setenv("PODSCHOOL_HOME", t.TempDir())
	t.Setenv("PODSCHOOL_PREPARE", "false") // The prewarmer would be this test again.
	t.Setenv("PODSCHOOL_CLUSTER", "embedded")
	t.Setenv("SHELL", "/bin/cat") // It shows what it gets, and runs none of it.
	base, homeErr := app.OpenBase(noCluster{})
	course, err := catalogue.Load(testCourse)
	if err := errors.Join(homeErr, err); err != nil {
		t.Fatal(err)
	}
	s, err := app.Open(context.Background(), base, course)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Progress.Close() })
	s.Now = func() time.Time { return time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC) }
	return s
}

func tomorrow(s *app.App) {
	now := s.Now().AddDate(0, 0, 1)
	s.Now = func() time.Time { return now }
}

// A driver is the TUI's loop without a terminal. After each message it runs until no work is left.
type driver struct {
	model
	posted   chan tea.Msg
	noServer *protocol.Client // every call of which fails
}

func drive(t *testing.T, course *app.App, width, height int) driver {
	return driveFrom(t, course, app.StartScreen{}, width, height)
}

func driveFrom(t *testing.T, course *app.App, opening app.StartScreen, width, height int) driver {
	server := httptest.NewServer(http.NotFoundHandler()) // It does not even speak TLS.
	t.Cleanup(server.Close)
	d := driver{model{newSession(t.Context(), course, opening)}, make(chan tea.Msg, 1000), protocol.Dial(protocol.Key{Address: server.Listener.Addr().String()})}
	d.send = func(msg tea.Msg) {
		select {
		case d.posted <- msg:
		case <-d.ctx.Done():
		}
	}
	d.abort = func() { panic(*d.trace.Load()) }
	t.Cleanup(d.bench.closeShell)
	d.begin()
	d.take(tea.WindowSizeMsg{Width: width, Height: height})
	return d
}

// take returns the command of the message itself.
func (d driver) take(msg tea.Msg) tea.Cmd {
	_, command := d.Update(msg)
	for d.tasks.Wait(); len(d.posted) > 0; d.tasks.Wait() {
		d.Update(<-d.posted)
	}
	return command
}

// presses takes \r for enter, \t for tab, \x1b for escape and \a for ctrl+g.
func presses(typed string) (all []tea.KeyPressMsg) {
	for _, r := range typed {
		press := tea.KeyPressMsg{Code: r}
		if r == '\a' {
			press = tea.KeyPressMsg{Code: 'g', Mod: tea.ModCtrl}
		} else if r >= ' ' {
			press.Text = string(r)
		}
		all = append(all, press)
	}
	return all
}

func (d driver) keys(typed string) (last tea.Cmd) {
	for _, press := range presses(typed) {
		last = d.take(press)
	}
	return last
}

// keysMeanwhile lets no work end between the keys.
func (d driver) keysMeanwhile(typed string) {
	for _, press := range presses(typed) {
		d.Update(press)
	}
}

// until runs the loop while a task or a shell is at work.
func (d driver) until(t *testing.T, done func() bool) {
	t.Helper()
	for deadline := time.After(30 * time.Second); !done(); {
		select {
		case msg := <-d.posted:
			d.Update(msg)
		case <-deadline:
			t.Fatalf("it got no further than:\n%s", d.screen())
		}
	}
}

func (d driver) untilShown(t *testing.T, part string) {
	t.Helper()
	d.until(t, func() bool { return strings.Contains(d.screen(), part) })
}

// find is the cell in which a text begins.
func (d driver) find(t *testing.T, text string) (x, y int) {
	t.Helper()
	for y, line := range strings.Split(d.screen(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return ansi.StringWidth(before), y
		}
	}
	t.Fatalf("%q is not on:\n%s", text, d.screen())
	return 0, 0
}

func (d driver) click(x, y int) { d.take(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft}) }

func (d driver) screen() string {
	var text strings.Builder
	for line := range strings.Lines(ansi.Strip(d.View().Content)) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

func (d driver) expect(t *testing.T, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(d.screen(), part) {
			t.Errorf("%q is not on:\n%s", part, d.screen())
		}
	}
}
