package display

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
)

const (
	shownWeeks   = 7
	shownWeakest = 4
)

// Summary answers first whether the learner is ready, and then draws why.
func Summary(s study.Summary, width int) string {
	bar := min(20, max(5, width-58))
	rows := []string{theme.Faint.Render(fmt.Sprintf("%-13s %-*s Read Recalled Unaided Again Aloud*", "Chapter", bar+6, "Mastery"))}
	for _, m := range s.Chapters {
		filled, style := m.Mastery*bar/100, theme.Accent
		if m.Mastery >= study.ReadyAt {
			style = theme.Good
		}
		rows = append(rows, fmt.Sprintf("%-13s %s%s %3d%%   %s   %8s %7s %5s %6s", m.ID, style.Render(strings.Repeat("█", filled)), theme.Faint.Render(strings.Repeat("░", bar-filled)),
			m.Mastery, Done(m.Read), outOf(m.Recalled, m.Questions), outOf(m.Unaided, m.Labs), outOf(m.Again, m.Labs), outOf(m.SelfAssessed, m.Spoken)))
	}
	legend := theme.Hang("", "Recalled counts graded questions, with those for interviews. Unaided counts labs solved with no hint, and Again those solved so a day or more after the first pass. "+
		"*Self-assessed, and no part of mastery.", width)
	return strings.Join([]string{theme.Hang("", readiness(s), width), strings.Join(rows, "\n"), faintLines(legend), activity(s)}, "\n\n")
}

// faintLines styles each line by itself, since Lip Gloss would pad them all to one width.
func faintLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = theme.Faint.Render(line)
	}
	return strings.Join(lines, "\n")
}

func readiness(s study.Summary) string {
	text := theme.Bold.Render(fmt.Sprintf("Ready in %d of %d chapters.", s.Ready, len(s.Chapters))) +
		fmt.Sprintf(" Ready means a mastery of %d%%, and yours is %d%% over the course.", study.ReadyAt, s.Mastery)
	byStrength := slices.SortedStableFunc(slices.Values(s.Chapters), func(a, b study.Mastery) int { return cmp.Compare(a.Strength, b.Strength) })
	var weak []string
	for _, m := range byStrength[:min(shownWeakest, len(byStrength))] {
		if m.Weak() {
			weak = append(weak, m.ID)
		}
	}
	if weak != nil {
		text += " You miss most in " + strings.Join(weak, ", ") + "."
	}
	if s.Interview.ID != "" {
		text += fmt.Sprintf("\nYour last mock interview, on %s: %s.", s.Interview.EndedAt.Local().Format(dayLayout), strings.Join(Results(interview.TallyOf(s.Interview.Steps)), "; "))
	}
	return text
}

// activity has a column for each day.
func activity(s study.Summary) string {
	const days = 7 * shownWeeks
	from := s.Today - days + 1
	line := func(name string, figure func(study.Activity) int) string {
		values, levels := make([]int, days), []rune("▁▂▃▄▅▆▇█")
		for _, effort := range s.Activity {
			if effort.Date >= from && effort.Date <= s.Today {
				values[effort.Date-from] = figure(effort)
			}
		}
		most, total, columns := slices.Max(values), 0, ""
		for _, value := range values {
			total += value
			if value == 0 {
				columns += theme.Faint.Render("·")
			} else {
				columns += theme.Accent.Render(string(levels[(value*len(levels)-1)/most]))
			}
		}
		return fmt.Sprintf("%-8s %s %d", name, columns, total)
	}
	return strings.Join([]string{
		theme.Faint.Render(fmt.Sprintf("%-8s %-*stoday Sum", "Each day", days-len("today"), "from "+from.Format("2 Jan"))),
		line("Chapters", func(e study.Activity) int { return e.ChaptersRead }),
		line("Answers", func(e study.Activity) int { return e.Answers }),
		line("Passes", func(e study.Activity) int { return e.LabsPassed }),
	}, "\n")
}
