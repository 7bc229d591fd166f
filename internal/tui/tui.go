// Package tui is the course in a terminal: an outline, a reader, and a lab with its shell and its living cluster.
package tui

import (
	"context"
	"fmt"
	"image"
	"os"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
)

const (
	minWidth, minHeight = 64, 16
	maxWidth, maxHeight = 1000, 500 // beyond any real terminal; the shell's screen takes memory by the cell
	maxTextWidth        = 100
	chromeLines         = 2 // the title and the footer
)

// A screen fills the space between the title and the footer. The session that it embeds has defaults for the last two methods.
type screen interface {
	title() string
	// keys are those that apply now, the most useful first. The footer and the help are made from them.
	keys() []key.Binding
	// show is called when the screen comes to the top, and when the terminal's size or background changes.
	show()
	// input takes keys, pastes and the mouse, whose row counts from the screen's top.
	input(tea.Msg)
	view() (string, *tea.Cursor)
	// captures is true of a key that must reach input whatever it means elsewhere.
	captures(tea.KeyPressMsg) bool
	leave()
}

// Run shows the course until the learner quits. A running lab runs on.
func Run(ctx context.Context, course *app.App, opening app.StartScreen) error {
	klog.SetLogger(logr.Discard()) // A watch that fails would write over the screen.
	var options []tea.ProgramOption
	stopMonitor, err := startCrashMonitor(course.Home.CrashFile())
	if err == nil { // Without one, Bubble Tea still restores the terminal after a panic of its own.
		options = append(options, tea.WithoutCatchPanics())
	}
	s, err := run(ctx, course, opening, options...)
	if stopMonitor != nil {
		stopMonitor()
	}
	if status, _ := s.app.Session.Status(ctx); opening.Seat {
		return err // The gateway says how to come back.
	} else if status.Incident != "" {
		fmt.Fprintln(os.Stderr, "The incident's cluster is still there. `podschool interview` resumes it, and `podschool stop` removes it.")
	} else if status.State == labsession.Running {
		fmt.Fprintf(os.Stderr, "%s is still running. `podschool` resumes it, and `podschool stop` removes its cluster.\n", status.Lab)
	}
	return err
}

func run(ctx context.Context, course *app.App, opening app.StartScreen, options ...tea.ProgramOption) (*session, error) {
	work, cancel := context.WithCancel(ctx)
	defer cancel()
	shown, abort := context.WithCancel(ctx)
	defer abort()
	s := newSession(work, course, opening)
	program := tea.NewProgram(model{s}, append(options, tea.WithContext(shown), tea.WithoutSignalHandler())...)
	s.send, s.abort = program.Send, abort
	_, err := program.Run()
	for _, open := range s.stack {
		s.recovering(open.leave)() // After a crash a screen may be in any state.
	}
	cancel()
	s.dropAhead(s.ahead.prewarmer)
	s.bench.closeShell()
	s.tasks.Wait() // A start that was cut short removes its cluster.
	s.watchers.Wait()
	if trace := s.trace.Load(); trace != nil {
		err = saveTrace(course.Home.CrashFile(), *trace)
	}
	return s, err
}

type model struct{ *session }

func (m model) Init() tea.Cmd {
	defer m.recoverPanic()
	m.begin()
	// A simulator by itself may run in a lab's shell, and must not grade that lab a second time.
	if m.opening.Simulator == "" && m.opening.Board == nil {
		m.spawnWatcher(func() { m.app.Class.KeepSynced(m.ctx, m.afterSync) })
		m.spawnWatcher(func() { m.app.OnChange(m.ctx, func() { m.post(m.refresh) }) })
		m.spawnWatcher(func() { m.app.Course.WatchPacks(m.ctx, m.app.Packs, func() { m.post(m.refresh) }) })
	}
	if m.opening.Seat {
		m.spawnWatcher(m.mirror)
	}
	return tea.RequestBackgroundColor
}

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.update(msg)
	commands := m.commands
	m.commands = nil
	return m, tea.Batch(commands...)
}

func (m model) update(msg tea.Msg) {
	defer m.recoverPanic()
	switch msg := msg.(type) {
	case effect:
		msg()
	case tea.WindowSizeMsg:
		m.width = max(minWidth, min(msg.Width, maxWidth))
		m.height = max(minHeight, min(msg.Height, maxHeight)) - chromeLines
		m.cramped = msg.Width < minWidth || msg.Height < minHeight
		m.top().show()
	case tea.BackgroundColorMsg:
		m.dark = msg.IsDark()
		m.top().show()
	case tea.KeyPressMsg:
		m.press(msg)
		m.prepareAhead()
	case tea.PasteMsg:
		m.top().input(msg)
	case tea.MouseMsg:
		m.point(msg)
		m.prepareAhead()
	}
}

// point passes on only what is over the visible part of the screen, of which a long notice hides the end.
func (m model) point(msg tea.MouseMsg) {
	body := image.Rect(0, 1, m.width, m.height+chromeLines-len(m.footer()))
	if !m.cramped && image.Pt(msg.Mouse().X, msg.Mouse().Y).In(body) {
		m.top().input(moved(msg, 0, -1))
	}
}

func (m model) press(msg tea.KeyPressMsg) {
	m.notice = ""
	switch _, helping := m.top().(*help); {
	case m.top().captures(msg):
		m.top().input(msg)
	case key.Matches(msg, keyInterrupt):
		m.command(tea.Quit)
	case key.Matches(msg, keyHelp) && !helping:
		m.open(newHelp(m.session, m.top().keys()))
	default:
		m.top().input(msg)
	}
}

func (m model) footer() []string {
	if m.notice == "" {
		return []string{footerOf(m.top().keys(), m.width)}
	}
	lines := strings.Split(theme.Hang("", m.notice, m.width), "\n")
	return lines[:min(len(lines), m.height)]
}

func (m model) View() tea.View {
	defer m.recoverPanic()
	view := tea.NewView(fmt.Sprintf("podschool needs %d columns and %d rows.", minWidth, minHeight))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	if m.cramped {
		m.mirrored.Store(nil)
		return view
	}
	body, cursor := m.top().view()
	title := theme.Accent.Bold(true).Render("podschool") + "  " + m.watchedMark() + theme.Bold.Render(plain.Line(m.top().title()))
	lines := fit(title+"\n"+body+"\n", m.width, m.height+1)
	footer := m.footer()
	view.SetContent(strings.Join(append(lines[:len(lines)+1-len(footer)], footer...), "\n"))
	m.offer(view.Content)
	view.Cursor = cursor
	if cursor != nil {
		cursor.Y++
	}
	return view
}
