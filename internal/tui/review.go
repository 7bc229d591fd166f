package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A review lists what is due: the questions as one task, and each lab.
type review struct {
	*session
	cursor int
}

func (*review) title() string { return "Review" }
func (r *review) show()       { r.refresh() }

func (r *review) keys() []key.Binding {
	if len(r.due.Tasks()) == 0 {
		return []key.Binding{keyBack, keyHelp}
	}
	return []key.Binding{keyEnter, keyDown, keyBack, keyHelp}
}

func (r *review) selected() int { return max(0, min(r.cursor, len(r.due.Tasks())-1)) }

func (r *review) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyBack):
		r.back()
	case key.Matches(press, keyEnter) && len(r.due.Tasks()) > 0:
		r.openTask(r.due.Tasks()[r.selected()])
	default:
		r.cursor = r.selected() + cursorStep(msg, r.height)
	}
}

func (r *review) view() (string, *tea.Cursor) {
	if r.agenda.Topics == nil {
		return "", nil
	}
	header := "\n" + theme.Hang("", display.Due(r.due), min(r.width, maxTextWidth)) + "\n\n"
	var lines []string
	for i, task := range r.due.Tasks() {
		lines = append(lines, pointer(i == r.selected(), pad(display.Task(task), 52)+" "+theme.Faint.Render(fmt.Sprintf("%d min", study.Minutes(task.Length)))))
	}
	return header + strings.Join(lines[firstShown(r.selected(), len(lines), r.height-strings.Count(header, "\n")):], "\n"), nil
}

// openTask goes to wherever a task is done.
func (s *session) openTask(task study.Task) {
	switch task.Kind {
	case study.Read:
		s.openChapter(task.Chapter, "")
	case study.Answer, study.Rehearse, study.Review:
		s.openQuiz(task.Questions)
	case study.Solve:
		s.openLab(task.Lab.ID)
	case study.SolveAgain:
		s.previewLab(task.Lab.ID, task.Variant)
	case study.Mock:
		s.open(newLobby(s, studyinterview.Options{Minutes: study.Minutes(task.Length)}))
	}
}
