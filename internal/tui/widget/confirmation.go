package widget

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/tui/keys"
	"github.com/podschool/podschool/internal/tui/theme"
)

var keyNo = keys.New("any other key", "no")

// A Confirmation is a yes-or-no question. The zero value asks nothing.
type Confirmation struct {
	question string
	onYes    func()
}

// Ask opens a question.
func (c *Confirmation) Ask(question string, onYes func()) {
	c.question = question
	c.onYes = onYes
}

// Active reports whether a question is open.
func (c *Confirmation) Active() bool { return c.question != "" }

// Cancel closes the question with no answer.
func (c *Confirmation) Cancel() { c.question = "" }

// Keys returns the bindings that apply while the question is open.
func (*Confirmation) Keys() []key.Binding { return []key.Binding{keys.Yes, keyNo} }

// Input takes y as yes, and any other key, paste or click as no. So a y later in a typed line confirms nothing.
func (c *Confirmation) Input(msg tea.Msg) {
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg:
		c.Cancel()
	}
	if keys.Match(msg, keys.Yes) {
		c.onYes()
	}
}

// View returns the question, styled.
func (c *Confirmation) View() string { return theme.Warning.Bold(true).Render(c.question) }
