package display

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
)

const (
	shownDays    = 7 * 7
	shownWeakest = 4
	shownExams   = 4
)

const masteryLegend = "Recalled counts graded questions, with those for interviews. " +
	"Unaided counts labs solved with no hint and no cause shown, and Again those solved so a day or more after the first pass. " +
	"*Self-assessed, and no part of mastery."

// Summary answers first whether the learner is ready, and then draws why.
func Summary(s study.Summary, width int) string {
	paragraphs := []string{
		theme.Hang("", readiness(s), width),
		masteryTable(s.Chapters, width),
		faintLines(theme.Hang("", masteryLegend, width)),
		activityChart(s),
	}
	return strings.Join(paragraphs, "\n\n")
}

func masteryTable(chapters []study.Mastery, width int) string {
	const otherColumns = 42
	idWidth := len("Chapter")
	for _, m := range chapters {
		idWidth = max(idWidth, len(m.ID))
	}
	barWidth := min(20, max(3, width-otherColumns-idWidth))
	header := fmt.Sprintf("%-*s %-*s Read Recalled Unaided Again Aloud*", idWidth, "Chapter", barWidth+6, "Mastery")
	rows := []string{theme.Faint.Render(header)}
	for _, m := range chapters {
		row := fmt.Sprintf("%-*s %s %3d%%   %s   ", idWidth, m.ID, masteryBar(m.Mastery, barWidth), m.Mastery, Done(m.Read))
		row += fmt.Sprintf("%8s %7s %5s %6s",
			outOf(m.Recalled, m.Questions), outOf(m.Unaided, m.Labs), outOf(m.Again, m.Labs), outOf(m.SelfAssessed, m.Spoken))
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}

func masteryBar(percent, width int) string {
	if percent >= study.ReadyAt {
		return theme.Bar(theme.Good, percent, width)
	}
	return theme.Bar(theme.Accent, percent, width)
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
	text := theme.Bold.Render(fmt.Sprintf("Ready in %d of %d chapters.", s.Ready, len(s.Chapters)))
	text += fmt.Sprintf(" Ready means a mastery of %d%%, and yours is %d%% over the course.", study.ReadyAt, s.Mastery)
	if weak := weakest(s.Chapters); len(weak) > 0 {
		text += " You miss most in " + strings.Join(weak, ", ") + "."
	}
	if len(s.Faults) > 0 {
		unaided := slices.DeleteFunc(slices.Clone(s.Faults), func(f study.FaultResult) bool { return !f.Unaided })
		text += fmt.Sprintf("\nOf the %d faults of the incidents, you have met %d and fixed %d unaided.", s.FaultCount, len(s.Faults), len(unaided))
	}
	if s.Interview.ID != "" {
		day := s.Interview.EndedAt.Local().Format(dayLayout)
		results := Results(interview.TallyOf(s.Interview.Steps))
		text += fmt.Sprintf("\nYour last mock interview, on %s: %s.", day, strings.Join(results, "; "))
	}
	if len(s.Exams) > 0 {
		var scores []string
		for _, e := range s.Exams[max(0, len(s.Exams)-shownExams):] {
			scores = append(scores, fmt.Sprintf("%g (%s, %s)", e.Score, strings.ToUpper(plain.Line(e.Goal)), e.EndedAt.Local().Format("2 Jan")))
		}
		text += fmt.Sprintf("\nYour last exam scores, where %d is a pass: %s.", exam.PassMark, strings.Join(scores, ", "))
	}
	if len(s.Tasks) > 0 {
		met := slices.DeleteFunc(slices.Clone(s.Tasks), func(t study.TaskRecord) bool { return !t.Met })
		text += fmt.Sprintf("\nYou have tried %s, and met %d in full the last time.", theme.Count(len(s.Tasks), "exam task"), len(met))
	}
	return text
}

func weakest(chapters []study.Mastery) []string {
	chapters = slices.Clone(chapters)
	slices.SortStableFunc(chapters, func(a, b study.Mastery) int { return cmp.Compare(a.Strength, b.Strength) })
	var ids []string
	for _, chapter := range chapters {
		if chapter.Weak() && len(ids) < shownWeakest {
			ids = append(ids, chapter.ID)
		}
	}
	return ids
}

// activityChart has a column for each day.
func activityChart(s study.Summary) string {
	first := s.Today - shownDays + 1
	var chapters, answers, passes [shownDays]int
	for _, day := range s.Activity {
		if day.Date >= first && day.Date <= s.Today {
			column := day.Date - first
			chapters[column] = day.ChaptersRead
			answers[column] = day.Answers
			passes[column] = day.LabsPassed
		}
	}
	header := fmt.Sprintf("%-8s %-*stoday Sum", "Each day", shownDays-len("today"), "from "+first.Format("2 Jan"))
	rows := []string{
		theme.Faint.Render(header),
		sparkline("Chapters", chapters[:]),
		sparkline("Answers", answers[:]),
		sparkline("Passes", passes[:]),
	}
	return strings.Join(rows, "\n")
}

func sparkline(name string, values []int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	highest := slices.Max(values)
	total := 0
	var columns string
	for _, value := range values {
		total += value
		if value == 0 {
			columns += theme.Faint.Render("·")
			continue
		}
		level := (value*len(bars) - 1) / highest
		columns += theme.Accent.Render(string(bars[level]))
	}
	return fmt.Sprintf("%-8s %s %d", name, columns, total)
}
