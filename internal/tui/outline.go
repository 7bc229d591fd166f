package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

// outline is the first screen: the course, with the cursor on the next thing to do.
type outline struct {
	*session
	rows   []row
	cursor int
	moved  bool // by the learner, who then keeps it
}

type row struct {
	heading       string // of the chapter that starts here
	mark, text    string
	note          string
	done, running bool
	open          func() screen
}

type outlineMsg struct {
	school.Outline
	school.Status
}

func (*outline) title() string { return "Learn Kubernetes by fixing real clusters" }

func (*outline) keys() []key.Binding { return []key.Binding{keyDown, keyEnter, keyQuit} }

func (o *outline) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case shownMsg:
		return o.load
	case outlineMsg:
		o.fill(msg)
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, keyQuit):
			return tea.Quit
		case len(o.rows) == 0:
		case key.Matches(msg, keyUp):
			o.cursor, o.moved = max(0, o.cursor-1), true
		case key.Matches(msg, keyDown):
			o.cursor, o.moved = min(len(o.rows)-1, o.cursor+1), true
		case key.Matches(msg, keyEnter):
			return send(openMsg{o.rows[o.cursor].open()})
		}
	}
	return nil
}

func (o *outline) load() tea.Msg {
	course, err := o.school.Outline(o.ctx)
	if err != nil {
		return err
	}
	// The lab's own screen says what is wrong with a lab.
	status, _ := o.school.Status(o.ctx)
	return outlineMsg{course, status}
}

func (o *outline) fill(msg outlineMsg) {
	o.rows = nil
	for i, entry := range msg.Chapters {
		chapter := o.school.Chapters[i]
		o.rows = append(o.rows, row{
			heading: look.Bold.Render(entry.Title) + "\n" + look.Faint.Render(look.Hang("", entry.Summary, o.textWidth())),
			mark:    look.Done(entry.Read), text: "Read the chapter", note: fmt.Sprintf("%d min", entry.Minutes), done: entry.Read,
			open: func() screen { return newReader(o.session, chapter) },
		}, row{
			mark: look.Done(entry.Correct == entry.Questions), text: "Answer the questions",
			note: fmt.Sprintf("%d of %d right", entry.Correct, entry.Questions), done: entry.Correct == entry.Questions,
			open: func() screen { return newQuiz(o.session, chapter) },
		})
		for _, lab := range entry.Labs {
			found, _ := o.school.Lab(lab.ID) // The outline lists only labs that there are.
			o.rows = append(o.rows, row{
				mark: look.LabMark(lab.Status), text: "Lab: " + lab.Title, note: fmt.Sprintf("%d min", lab.Minutes),
				done: lab.Status == school.Passed, running: msg.Lab == lab.ID && msg.State == school.Running,
				open: func() screen { return newLabScreen(o.session, found) },
			})
		}
	}
	if o.moved {
		return
	}
	if o.cursor = slices.IndexFunc(o.rows, func(r row) bool { return r.running && !r.done }); o.cursor < 0 {
		o.cursor = max(0, slices.IndexFunc(o.rows, func(r row) bool { return !r.done }))
	}
}

func (o *outline) view() string {
	var lines []string
	cursorLine := 0
	for i, r := range o.rows {
		if r.heading != "" {
			lines = append(lines, strings.Split("\n"+r.heading, "\n")...)
		}
		pointer, style, note := "  ", lipgloss.NewStyle(), look.Faint.Render(r.note)
		if i == o.cursor {
			pointer, style, cursorLine = look.Accent.Render("> "), look.Accent.Bold(true), len(lines)
		}
		if r.running {
			note = look.Good.Render("running")
		}
		lines = append(lines, fmt.Sprintf("%s%s %s %s", pointer, r.mark, style.Render(fmt.Sprintf("%-44s", r.text)), note))
	}
	first := max(0, min(cursorLine-o.height/2, len(lines)-o.height))
	return strings.Join(lines[first:], "\n")
}
