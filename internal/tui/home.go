package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

// home is the outline, under the one thing to do next.
type home struct {
	*session
	cursor int // 0 is the next step
}

// A row is something that can be opened.
type row struct {
	heading          string // of the chapter that starts here
	mark, text, note string
	invitation       string // its words as the next step
	done             bool
	open             func()
}

func (*home) title() string { return "Learn Kubernetes by fixing real clusters" }

func (h *home) keys() []key.Binding {
	return slices.Concat([]key.Binding{keyEnter, keyDown}, h.classKeys(),
		[]key.Binding{keySearch, keyPlayground, keyQuit, keyInterview, keyReview, keyPlan, keyProgress, keyPageDown, keyBottom, keyHelp})
}

func (h *home) show() {
	if rows := h.rows(); h.cursor >= len(rows) || rows[h.cursor].done {
		h.cursor = 0
	}
	h.refresh()
}

// rows begins with the next step.
func (h *home) rows() []row {
	var rows []row
	for _, entry := range h.outline.Chapters {
		answered := entry.Correct == entry.Questions
		rows = append(rows, row{
			heading: theme.Bold.Render(entry.Title) + "\n" + theme.Faint.Render(theme.Hang("", entry.Summary, min(h.width, maxTextWidth))),
			mark:    display.Done(entry.Read), text: "Read the chapter", note: fmt.Sprintf("%d min", entry.Minutes), done: entry.Read,
			invitation: "Read " + entry.Title, open: func() { h.openChapter(entry.ID, "") },
		}, row{
			mark: display.Done(answered), text: "Answer the questions", note: fmt.Sprintf("%d of %d right", entry.Correct, entry.Questions),
			// One wrong answer must not stand in the way of the labs.
			done:       entry.Correct > 0,
			invitation: "Answer the questions on " + entry.Title, open: func() { h.openChapter(entry.ID, questionsID) },
		})
		for _, lab := range entry.Labs {
			note := fmt.Sprintf("%d min", lab.Minutes) + display.NeedsKind(lab.NeedsKind)
			if h.status.Lab == lab.ID && h.status.State == labsession.Running {
				note = theme.Good.Render("running")
			}
			rows = append(rows, row{
				mark: display.LabMark(lab.Status), text: "Lab: " + lab.Title, note: note, done: lab.Status == study.LabPassed,
				invitation: "Start the lab: " + lab.Title, open: func() { h.openLab(lab.ID) },
			})
		}
	}
	return append([]row{h.nextStep(rows)}, rows...)
}

func (h *home) nextStep(rows []row) row {
	b := h.bench
	unsolved := b.rebuilding() || !h.status.Passed || b.glimpse.Report.Verdict == checkers.Failed
	if b.inUse() && b.lab.Graded() && unsolved {
		return row{invitation: "Go back to the lab: " + b.lab.Title, open: b.enter}
	}
	if todo := h.unfinished(); len(todo) > 0 {
		return row{invitation: display.Assignment(todo[0]), open: func() { h.openAssignment(todo[0]) }}
	}
	if h.agenda.OpenInterview.Open() {
		return row{invitation: "Resume your interview", open: h.openLobby}
	}
	if today := h.today(); len(today) > 0 {
		return row{invitation: display.Task(today[0]), open: func() { h.openTask(today[0]) }}
	}
	if at := slices.IndexFunc(rows, func(r row) bool { return !r.done }); at >= 0 {
		return rows[at]
	}
	if len(rows) == 0 {
		return row{open: func() {}}
	}
	return row{invitation: "All done. Find a lab to do again, with another cause", open: func() { h.open(newSearch(h.session)) }}
}

func (h *home) input(msg tea.Msg) {
	rows := h.rows()
	h.cursor = min(h.cursor, len(rows)-1) // A pack may have been removed.
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		h.cursor += wheelStep(msg)
	case tea.MouseClickMsg:
		if y, ok := clickedLine(h, msg); ok {
			h.click(y, rows)
		}
	case tea.KeyPressMsg:
		h.press(msg, rows)
	}
	h.cursor = max(0, min(h.cursor, len(rows)-1))
}

func (h *home) click(y int, rows []row) {
	const nextStepLine = 1
	_, shown := h.window(rows)
	switch at := y - len(h.header(rows)); {
	case y == nextStepLine:
		rows[0].open()
	case at >= 0 && at < len(shown) && shown[at] > 0:
		h.cursor = shown[at]
		rows[h.cursor].open()
	}
}

func (h *home) press(msg tea.KeyPressMsg, rows []row) {
	switch {
	case key.Matches(msg, keyQuit):
		h.command(tea.Quit)
	case key.Matches(msg, keySearch):
		h.open(newSearch(h.session))
	case key.Matches(msg, keyPlayground):
		h.openPlayground(lessons.Chapter{})
	case key.Matches(msg, keyClass) && h.class.Joined():
		h.open(&assignments{session: h.session})
	case key.Matches(msg, keyHand) && h.class.Joined():
		h.toggleHand()
	case key.Matches(msg, keyInterview):
		h.openLobby()
	case key.Matches(msg, keyReview):
		h.open(&review{session: h.session})
	case key.Matches(msg, keyPlan):
		h.open(newPlanner(h.session))
	case key.Matches(msg, keyProgress):
		h.open(newStanding(h.session))
	case key.Matches(msg, keyEnter):
		rows[h.cursor].open()
	default:
		h.cursor += cursorStep(msg, h.height)
	}
}

// window is the visible part of the outline, with the row on each line, or 0.
func (h *home) window(rows []row) (lines []string, shown []int) {
	centre, upcoming := 0, slices.IndexFunc(rows[1:], func(r row) bool { return !r.done })+1
	for i, r := range rows[1:] {
		if r.heading != "" {
			lines = append(lines, strings.Split(strings.Repeat("\n", min(i, 1))+r.heading, "\n")...)
			shown = append(shown, make([]int, len(lines)-len(shown))...)
		}
		if i+1 == h.cursor || h.cursor == 0 && i+1 == upcoming {
			centre = len(lines)
		}
		lines, shown = append(lines, pointer(i+1 == h.cursor, r.mark+" "+pad(r.text, 48)+" "+theme.Faint.Render(r.note))), append(shown, i+1)
	}
	first := firstShown(centre, len(lines), h.height-len(h.header(rows)))
	return lines[first:], shown[first:]
}

func (h *home) view() (string, *tea.Cursor) {
	if len(h.outline.Chapters) == 0 {
		return "", nil
	}
	rows := h.rows()
	lines, _ := h.window(rows)
	return strings.Join(append(h.header(rows), lines...), "\n"), nil
}
