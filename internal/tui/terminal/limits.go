package terminal

import (
	"math"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// clampParameters bounds the numbers in control sequences. The emulator takes them as they come: it
// indexes past the screen for a margin that lies outside, and loops for as long as a count says.
func clampParameters(emulator *vt.Emulator) {
	largestMode := func() int { return math.MaxUint16 } // It remembers every mode that was ever set.
	limits := map[int]func() int{
		'r': emulator.Height, // top and bottom margins
		'L': emulator.Height, // insert lines
		'M': emulator.Height, // delete lines
		'S': emulator.Height, // scroll up
		'T': emulator.Height, // scroll down
		's': emulator.Width,  // left and right margins
		'@': emulator.Width,  // insert characters
		'P': emulator.Width,  // delete characters
		'X': emulator.Width,  // erase characters
		'b': emulator.Width,  // repeat a character
		'I': emulator.Width,  // tab forward
		'Z': emulator.Width,  // tab backward
		'h': largestMode,
		'l': largestMode,

		ansi.Command('?', 0, 'h'): largestMode,
		ansi.Command('?', 0, 'l'): largestMode,
	}
	for command, limit := range limits {
		// The last handler to be registered runs first. The emulator's own runs next, on the same slice.
		emulator.RegisterCsiHandler(command, func(params ansi.Params) bool {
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
func ignoreHyperlinks(emulator *vt.Emulator) {
	const hyperlink = 8
	emulator.RegisterOscHandler(hyperlink, func([]byte) bool { return true })
}

// clampCursor brings back a cursor that was saved on a larger screen. The emulator restores it as it was,
// and then indexes its tab stops with it. Resize is its only method that moves the cursor.
func clampCursor(emulator *vt.Emulator) {
	if !emulator.CursorPosition().In(uv.Rect(0, 0, emulator.Width(), emulator.Height())) {
		emulator.Resize(emulator.Width(), emulator.Height())
	}
}
