package widget

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// A Field is one line of text input.
type Field struct {
	textinput.Model
}

// NewField returns an empty field that has the focus.
func NewField(prompt string) Field {
	const maxLength = 100
	input := textinput.New()
	input.Prompt = prompt
	input.CharLimit = maxLength
	input.SetStyles(textinput.Styles{})
	input.SetVirtualCursor(false)
	input.Focus()
	return Field{input}
}

// Edit handles a key or a paste.
func (f *Field) Edit(msg tea.Msg) {
	// The commands are dropped: they would blink the cursor and read the clipboard.
	f.Model, _ = f.Update(msg)
}
