// Package tui is the course in a terminal: an outline, a reader, questions, and a screen for each lab.
package tui

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
)

const (
	minWidth, minHeight = 40, 12
	maxTextWidth        = 100
	chromeLines         = 2 // the title and the help
)

// A session is what every screen shares.
type session struct {
	ctx           context.Context
	school        *school.School
	width, height int // of a screen, without the title and the help
	dark          bool
	jobs          sync.WaitGroup
}

func (s *session) textWidth() int { return min(s.width, maxTextWidth) }

// A screen fills the space between the title and the help.
type screen interface {
	title() string
	// keys are those that apply now. The help is made from them.
	keys() []key.Binding
	update(tea.Msg) tea.Cmd
	view() string
}

type (
	openMsg  struct{ screen }
	closeMsg struct{}
	// shownMsg tells a screen that it has come to the top, or that the terminal has changed.
	shownMsg struct{}
)

func send(msg tea.Msg) tea.Cmd { return func() tea.Msg { return msg } }

type model struct {
	*session
	stack   []screen
	problem error // shown until the next key
}

// Run shows the course until the learner quits. A running lab runs on.
func Run(ctx context.Context, s *school.School) error {
	jobs, cancel := context.WithCancel(ctx)
	m := &model{session: &session{ctx: jobs, school: s, dark: true}}
	m.stack = []screen{&outline{session: m.session}}
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	cancel()
	m.jobs.Wait() // A start that was cut short removes its cluster.
	if status, _ := s.Status(ctx); status.State == school.Running {
		fmt.Fprintf(os.Stderr, "%s is still running. `podschool stop` removes its cluster.\n", status.Lab)
	}
	return err
}

func (m *model) top() screen { return m.stack[len(m.stack)-1] }

func (m *model) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height-chromeLines
	case tea.BackgroundColorMsg:
		m.dark = msg.IsDark()
	case openMsg:
		// A second key can arrive before the screen that the first one opens.
		if msg.title() != m.top().title() {
			m.stack = append(m.stack, msg.screen)
		}
	case closeMsg:
		m.stack = m.stack[:max(1, len(m.stack)-1)]
	case error:
		m.problem = msg
		return m, nil
	case tea.KeyPressMsg:
		if m.problem = nil; key.Matches(msg, keyInterrupt) {
			return m, tea.Quit
		}
		return m, m.top().update(msg)
	default:
		return m, m.top().update(msg)
	}
	return m, m.top().update(shownMsg{})
}

func (m *model) View() tea.View {
	view := tea.NewView(fmt.Sprintf("podschool needs %d columns and %d rows.", minWidth, minHeight))
	view.AltScreen = true
	if m.width < minWidth || m.height+chromeLines < minHeight {
		return view
	}
	footer := helpLine(m.top().keys())
	if m.problem != nil {
		footer = look.Bad.Render(look.Hang("", plain.Line(m.problem.Error()), m.width))
	}
	title := look.Accent.Bold(true).Render("podschool") + "  " + look.Bold.Render(plain.Line(m.top().title()))
	body := append(strings.Split(m.top().view(), "\n"), make([]string, m.height)...)
	lines := append([]string{title}, body[:max(0, m.height+1-lipgloss.Height(footer))]...)
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.width, "…")
	}
	view.SetContent(strings.Join(append(lines, footer), "\n"))
	return view
}
