package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"github.com/podschool/podschool/internal/display"
	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
)

func (h *home) openLobby() {
	h.open(newLobby(h.session, studyinterview.Options{Minutes: studyinterview.DefaultMinutes}))
}

func (h *home) today() []study.Task {
	if len(h.plan.Days) == 0 {
		return nil
	}
	return h.plan.Days[0].Tasks
}

// header is all that stays above the outline. Its second line is the next step.
func (h *home) header(rows []row) []string {
	lines := []string{"", pointer(h.cursor == 0, theme.Accent.Bold(true).Render("Next: ")+theme.Bold.Render(rows[0].invitation))}
	if h.class.Joined() {
		lines = append(lines, h.classPart()...)
	}
	if h.plan.MinutesADay > 0 && len(h.unfinished()) == 0 {
		lines = append(lines, h.todaysPart()...)
	}
	review := describe(keyReview)
	if due := len(h.due.Questions) + len(h.due.Labs); due > 0 {
		review += theme.Warning.Render(fmt.Sprintf(" (%d due)", due))
	}
	ways := strings.Join([]string{"", describe(keyInterview), review, describe(keyPlan), describe(keyProgress)}, "  ")
	return append(lines, "", ways, rule(theme.Faint.Render(h.progress()+" "), h.width))
}

func (h *home) classKeys() []key.Binding {
	if !h.class.Joined() {
		return nil
	}
	return []key.Binding{keyClass, h.handKey()}
}

// classPart has the next few assignments. The class's own screen has all.
func (h *home) classPart() []string {
	const around = 6 // the header's other lines
	lines := append([]string{""}, h.classLines()...)
	for _, item := range h.unfinished() {
		lines = append(lines, "  "+h.assignmentLine(item))
	}
	return lines[:min(len(lines), max(3, h.height*2/3-around+1))]
}

// todaysPart leaves a third of the screen to the outline.
func (h *home) todaysPart() []string {
	const around = 7 // the header's other lines
	heading, tasks := "  "+display.Countdown(h.plan)+".", h.today()
	switch {
	case h.plan.Past():
		return []string{"", heading}
	case len(tasks) == 0:
		return []string{"", heading + " Nothing more is planned for today."}
	}
	lines := []string{"", heading + " Today:"}
	if h.plan.Spent > 0 {
		lines[1] = fmt.Sprintf("%s Today, after %d min:", heading, study.Minutes(h.plan.Spent))
	}
	room := max(1, h.height*2/3-around)
	for i, task := range tasks {
		if i == room-1 && len(tasks) > room {
			return append(lines, theme.Faint.Render(fmt.Sprintf("  %4d min  %s", study.Minutes(study.Total(tasks[i:])), theme.Count(len(tasks)-i, "more task"))))
		}
		lines = append(lines, theme.Faint.Render(fmt.Sprintf("  %4d min  ", study.Minutes(task.Length)))+display.Task(task))
	}
	return lines
}

func (h *home) progress() string {
	var read, passed, labs int
	for _, chapter := range h.outline.Chapters {
		labs += len(chapter.Labs)
		if chapter.Read {
			read++
		}
		for _, lab := range chapter.Labs {
			if lab.Status == study.LabPassed {
				passed++
			}
		}
	}
	text := fmt.Sprintf("%d of %d chapters read, %d of %d labs passed", read, len(h.outline.Chapters), passed, labs)
	if b := h.bench; h.status.State == labsession.Running && b.lab != nil && !b.lab.Graded() {
		text += "; a playground is running"
	}
	return text
}
