package pane

import (
	"math"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// clampParameters bounds the numbers in control sequences. The emulator takes them as they come: it
// indexes past the screen for a margin that lies outside, and loops for as long as a count says.
func clampParameters(terminal *vt.Emulator) {
	largestMode := func() int { return math.MaxUint16 } // It remembers every mode that was ever set.
	for command, limit := range map[int]func() int{
		'r': terminal.Height, // top and bottom margins
		'L': terminal.Height, // insert lines
		'M': terminal.Height, // delete lines
		'S': terminal.Height, // scroll up
		'T': terminal.Height, // scroll down
		's': terminal.Width,  // left and right margins
		'@': terminal.Width,  // insert characters
		'P': terminal.Width,  // delete characters
		'X': terminal.Width,  // erase characters
		'b': terminal.Width,  // repeat a character
		'I': terminal.Width,  // tab forward
		'Z': terminal.Width,  // tab backward
		'h': largestMode,
		'l': largestMode,

		ansi.Command('?', 0, 'h'): largestMode,
		ansi.Command('?', 0, 'l'): largestMode,
	} {
		// The last handler to be registered runs first. The emulator's own runs next, on the same slice.
		terminal.RegisterCsiHandler(command, func(params ansi.Params) bool {
			for i, param := range params {
				if param.Param(0) > limit() {
					params[i] = ansi.Param(limit())
				}
			}
			return false
		})
	}
}

// ignoreHyperlinks keeps every cell from holding on to an address of megabytes. A View has no links.
func ignoreHyperlinks(terminal *vt.Emulator) {
	const hyperlink = 8
	terminal.RegisterOscHandler(hyperlink, func([]byte) bool { return true })
}

// clampCursor brings back a cursor that was saved on a larger screen. The emulator restores it as it was,
// and then indexes its tab stops with it. Resize is its only method that moves the cursor.
func clampCursor(terminal *vt.Emulator) {
	if !terminal.CursorPosition().In(uv.Rect(0, 0, terminal.Width(), terminal.Height())) {
		terminal.Resize(terminal.Width(), terminal.Height())
	}
}
