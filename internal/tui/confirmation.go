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

func (c *confirmation) reply(msg tea.KeyPressMsg) {
	if key.Matches(msg, keyYes, keyNo) {
		c.question = ""
	}
	if key.Matches(msg, keyYes) {
		c.onYes()
	}
}
