package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/tui/theme"
)

// welcome is shown once, and leads into the first chapter.
type welcome struct{ *session }

func (*welcome) title() string { return "Welcome" }
func (*welcome) show()         {}

func (*welcome) keys() []key.Binding {
	return []key.Binding{meaning(keyEnter, "begin"), meaning(keyBack, "see the whole course"), keyHelp}
}

func (w *welcome) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyEnter):
		w.replace(newReader(w.session, w.app.Course.Chapters()[0], ""))
	case key.Matches(press, keyBack):
		w.back()
	}
}

func (w *welcome) view() (string, *tea.Cursor) {
	width := min(w.width, 76)
	step := func(name, text string) string {
		return theme.Hang("  "+theme.Accent.Bold(true).Render(pad(name, 7)), text, width)
	}
	return "\n" + strings.Join([]string{
		theme.Bold.Render("  Learn Kubernetes by fixing real clusters."),
		step("Read", "A chapter explains one idea, and ends with questions."),
		step("Fix", "Each lab is a fresh, broken cluster on this machine, with a shell and real kubectl. Your own clusters and your kubeconfig are never touched."),
		step("Check", "Objectives turn green as you work. One that fails tells you why, from what the cluster shows."),
		theme.Hang("  ", "The last line always has the keys that apply. Quit whenever you like: your place and your lab are kept.", width),
		theme.Hang("  ", "Press "+theme.Accent.Render("enter")+" for the first chapter, "+theme.Bold.Render(w.app.Course.Chapters()[0].Title)+". Its first lab follows it.", width),
	}, "\n\n"), nil
}
