package terminal

import (
	"image"
	"io"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

// withoutProgram is a terminal whose replies nobody reads.
func withoutProgram(t interface{ Cleanup(func()) }, width, height int) *Terminal {
	term := newTerminal(width, height)
	t.Cleanup(func() { term.emulator.InputPipe().(io.Closer).Close() })
	return term
}

func (term *Terminal) text() string {
	return strings.Join(strings.Fields(strings.Join(term.View().Lines, "\n")), " ")
}

func TestNumbersPastTheScreenAreCutToIt(t *testing.T) {
	for output, want := range map[string]string{
		"a\r\nb\x1b[1;200r\x1b[M":              "b",
		"a\x1b[1;200r\x1b[Lb":                  "b a",
		"a\r\nb\x1b[?69h\x1b[1;500s\x1b[S":     "b",
		"abc\x1b[?69h\x1b[1;500s\x1b[@":        "abc",
		"x\x1b[2000000000b":                    "xxxxxxxxxx x",
		"x\x1b[3b":                             "xxxx",
		"abc\r\x1b[2000000000X":                "",
		"a\x1b[2000000000Ib\x1b[2000000000Zc":  "a b c",
		"a\r\nb\r\nc\x1b[2;3r\x1b[2H\x1b[M":    "a c",
		strings.Repeat("\x1b[6n", 5000) + "ok": "ok",

		"\x1b]8;;" + strings.Repeat("u", 5<<20) + "\aok":   "ok",
		"\x1bPq" + strings.Repeat("#", 5<<20) + "\x1b\\ok": "ok",
	} {
		term := withoutProgram(t, 10, 4)
		term.write([]byte(output))
		if got := term.text(); got != want {
			t.Errorf("%.40q shows %q, want %q", output, got, want)
		}
	}
}

func TestACursorThatWasSavedOnALargerScreenComesBackInside(t *testing.T) {
	for save, restore := range map[string]string{"\x1b7": "\x1b8", "\x1b[?1049h": "\x1b[?1049l"} {
		term := withoutProgram(t, 100, 30)
		term.write([]byte("\x1b[30;100H" + save + "\x1b[H"))
		term.Resize(10, 4)
		term.write([]byte(restore + "\x1bH\x1b[g"))
		if got := *term.View().Cursor; got != image.Pt(9, 3) {
			t.Errorf("after %q the cursor is at %v", restore, got)
		}
	}
}

func TestClearingTheHistoryEndsScrollingBack(t *testing.T) {
	term := withoutProgram(t, 10, 4)
	term.write([]byte(strings.Repeat("old\r\n", 50)))
	term.ScrollBack(5)
	term.write([]byte("\x1b[3Jnew"))
	if term.View().ScrolledBack != 0 || term.text() != "new" {
		t.Errorf("got %+v", term.View())
	}
}

func anySequence() *rapid.Generator[string] {
	number := rapid.SampledFrom([]string{
		"", "0", "1", "2", "3", "4", "5", "6", "7", "20", "38", "69", "200", "1000", "1006", "1047", "1048", "1049", "2048",
		"65536", "2147483646", "2147483648", "99999999999999999999999",
	})
	return rapid.OneOf(
		rapid.Custom(func(t *rapid.T) string {
			prefix := rapid.SampledFrom([]string{"", "", "", "?", ">"}).Draw(t, "prefix")
			numbers := rapid.SliceOfN(number, 0, 3).Draw(t, "numbers")
			separator := rapid.SampledFrom([]string{";", ";", ":"}).Draw(t, "separator")
			final := rapid.StringMatching(`[ $]?[@-~]|[rsLMSTPX@bIZhlg]`).Draw(t, "final")
			return "\x1b[" + prefix + strings.Join(numbers, separator) + final
		}),
		rapid.SampledFrom([]string{
			"\x1b[?69h", "\x1b[?6h", "\x1b[?1049h", "\x1b[?1049l", "\x1b[?1003h",
			"\x1b[2;900r", "\x1b[2;900s", "\x1b[999;999H", "\x1b[" + strings.Repeat("38;", 50) + "m",
		}),
		rapid.StringMatching(`\x1b([78DHMcno=>|}~]|[()*+][AB0])`),
		rapid.StringMatching(`\x1b[\]P_^X](0|7|8|10|11|52|112)?;(\?|;a|rgb:[0-9a-f/]{0,9}|#[0-9a-f]{0,7})(\x07|\x1b\\)?`),
		rapid.StringMatching(`[a-z \r\n\t\x08漢\x{301}\x{200d}\x{fe0f}😀]{1,40}`),
		rapid.Map(rapid.SliceOfN(rapid.Byte(), 1, 8), func(raw []byte) string { return string(raw) }),
	)
}

func TestNoOutputBreaksTheTerminal(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		width, height := 30, 8
		term := withoutProgram(t, width, height)
		write := func(t *rapid.T) {
			term.write([]byte(strings.Join(rapid.SliceOfN(anySequence(), 1, 20).Draw(t, "output"), "")))
		}
		t.Repeat(map[string]func(*rapid.T){
			"write": write, "write more": write,
			"resize": func(t *rapid.T) {
				width = rapid.IntRange(1, 120).Draw(t, "width")
				height = rapid.IntRange(1, 30).Draw(t, "height")
				term.Resize(width, height)
			},
			"use": func(t *rapid.T) {
				term.SendKey(uv.Key{Code: rapid.Rune().Draw(t, "key")})
				term.Paste(rapid.String().Draw(t, "paste"))
				term.SendMouse(uv.MouseWheelEvent{X: width - 1, Y: height - 1, Button: uv.MouseWheelUp})
			},
			"": func(t *rapid.T) {
				view := term.View()
				if len(view.Lines) != height || view.ScrolledBack < 0 || view.Cursor != nil && !view.Cursor.In(image.Rect(0, 0, width, height)) {
					t.Fatalf("at %dx%d: %d lines, %d back, the cursor at %v", width, height, len(view.Lines), view.ScrolledBack, view.Cursor)
				}
			},
		})
	})
}
