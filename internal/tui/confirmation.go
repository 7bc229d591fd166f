package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// A confirmation is a question that waits for a yes or a no. An empty one is not being asked.
type confirmation struct {
	question string
	onYes    func()
}

func (c *confirmation) ask(question string, onYes func()) { c.question, c.onYes = question, onYes }

func (c *confirmation) asking() bool { return c.question != "" }

// reply takes y for a yes, and any other key, paste or click for a no. So a y later in a typed line answers nothing.
func (c *confirmation) reply(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		c.question = ""
		if key.Matches(msg, keyYes) {
			c.onYes()
		}
	case tea.PasteMsg, tea.MouseClickMsg:
		c.question = ""
	}
}
