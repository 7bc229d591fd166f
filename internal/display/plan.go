package display

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/plan"
	"github.com/podschool/podschool/internal/tui/theme"
)

const practiceTip = "`podschool review CHAPTER` asks a chapter's questions at any time."

// Task words a task as a thing to do.
func Task(t study.Task) string {
	switch t.Kind {
	case study.Read:
		if t.Part {
			return "Read a part of " + t.Title
		}
		return "Read " + t.Title
	case study.Answer:
		return fmt.Sprintf("Answer %s on %s", theme.Count(len(t.Questions), "question"), t.Chapter)
	case study.Rehearse:
		return fmt.Sprintf("Rehearse %s on %s", theme.Count(len(t.Questions), "interview question"), t.Chapter)
	case study.Solve:
		return "Lab: " + t.Title
	case study.Review:
		return "Review " + theme.Count(len(t.Questions), "question")
	case study.SolveAgain:
		return "Lab again: " + t.Title
	case study.Incident:
		if t.Lab.Fault != "" {
			return "Solve an incident with a fault that you have met"
		}
		return fmt.Sprint("Solve a new incident, at level ", t.Level)
	case study.Practise:
		if t.DueTasks > 0 {
			return "Practise " + theme.Count(t.DueTasks, "exam task") + " again"
		}
		return "Practise exam tasks against the clock"
	case study.SitExam:
		return "Rehearse the " + strings.ToUpper(t.Goal)
	default:
		return "Take a mock interview"
	}
}

func commandOf(t study.Task) string {
	switch t.Kind {
	case study.Read:
		return "read " + t.Chapter
	case study.Answer, study.Rehearse:
		return "review " + t.Chapter
	case study.Solve:
		return "start " + t.Lab.ID
	case study.Review, study.SolveAgain: // The variant's name would give the cause away.
		return "review"
	case study.Incident:
		if t.Lab.Fault != "" {
			return "review"
		}
		return fmt.Sprint("incident --level ", t.Level)
	case study.Practise:
		return fmt.Sprint("practice --minutes ", t.PracticeMinutes())
	case study.SitExam:
		return "exam start " + t.Goal
	default:
		return fmt.Sprintf("interview --minutes %d", study.Minutes(t.Length))
	}
}

// Tasks starts each on a new line.
func Tasks(tasks []study.Task, withCommands bool, width int) string {
	var text string
	for _, t := range tasks {
		label := theme.Faint.Render(fmt.Sprintf("%4d min  ", study.Minutes(t.Length)))
		text += "\n" + theme.Hang(label, Task(t), width)
		if withCommands {
			text += "\n          " + theme.Accent.Render("podschool "+commandOf(t))
		}
	}
	return text
}

// Due says what a review has in store.
func Due(due study.Due) string {
	questions := theme.Count(len(due.Questions), "question")
	labs := theme.Count(len(due.Labs), "lab")
	switch {
	case due.Practice.DueTasks > 0:
		return fmt.Sprintf("Due for review: %s, %s and %s.", questions, labs, theme.Count(due.Practice.DueTasks, "exam task"))
	case len(due.Questions)+len(due.Labs) > 0:
		return fmt.Sprintf("Due for review: %s and %s.", questions, labs)
	case due.Next == 0:
		return "Nothing is due. A question comes back once you have answered it, and a lab once you have finished it. " + practiceTip
	}
	return "Nothing is due. The next review is on " + due.Next.Format(dayLayout) + ". " + practiceTip
}

// Countdown says how far off the interview or the exam is.
func Countdown(p plan.Plan) string {
	days := int(p.Date - p.Today)
	event := "Your " + p.Event()
	switch {
	case p.Date == 0:
		return "No date is set"
	case days < 0:
		return event + "'s date, " + p.Date.String() + ", has passed"
	case days == 0:
		return event + " is today"
	case days == 1:
		return event + " is tomorrow"
	default:
		return fmt.Sprintf("%s is in %d days, on %s", event, days, p.Date.Format(dayLayout+" 2006"))
	}
}

// Plan says first whether it all fits. With minutesNeeded a day it would.
func Plan(p plan.Plan, minutesNeeded int, withCommands bool, width int) string {
	name := "This plan"
	if p.Track.ID != "" {
		name += " for " + p.Track.Title
	}
	size := fmt.Sprintf("%s has %s of %d minutes.", name, theme.Count(len(p.Days), "day"), p.MinutesADay)
	header := theme.Bold.Render(Countdown(p)) + ". " + size + " " + whetherItFits(p, minutesNeeded)
	paragraphs := []string{theme.Hang("", header, width)}
	for i := 0; i < len(p.Days); i++ {
		day := p.Days[i]
		isToday := day.Date == p.Today
		name := day.Date.Format(dayLayout)
		if isToday {
			name = "Today, " + name
		} else if free := countFreeDays(p.Days[i:]); free > 1 {
			i += free - 1
			name += " to " + p.Days[i].Date.Format(dayLayout)
		}
		title := theme.Bold.Render(name) + "  " + theme.Faint.Render(dayNote(p, day))
		paragraphs = append(paragraphs, title+Tasks(day.Tasks, withCommands && isToday, width))
	}
	if len(p.LeftOut) > 0 {
		paragraphs = append(paragraphs, theme.Warning.Bold(true).Render("What does not fit")+leftOut(p.LeftOut, width))
	}
	return strings.Join(paragraphs, "\n\n")
}

// countFreeDays stops at the first day with a task.
func countFreeDays(days []plan.Day) int {
	for i, day := range days {
		if len(day.Tasks) > 0 {
			return i
		}
	}
	return len(days)
}

func dayNote(p plan.Plan, day plan.Day) string {
	note := "nothing to do"
	if len(day.Tasks) > 0 {
		note = fmt.Sprintf("%d min", study.Minutes(study.Total(day.Tasks)))
	}
	if day.Date == p.Today && p.Spent > 0 {
		note += fmt.Sprintf(", besides the %d min that you have done", study.Minutes(p.Spent))
	}
	return note
}

func whetherItFits(p plan.Plan, minutesNeeded int) string {
	text := "All of the course that is new to you fits."
	if p.Track.ID != "" {
		text = "All of it that is new to you fits."
	}
	if len(p.LeftOut) > 0 {
		text = fmt.Sprintf("About %d minutes of new work do not fit, as listed at the end. ", study.Minutes(study.Total(p.LeftOut)))
		if minutesNeeded > 0 {
			text += fmt.Sprintf("All of it would fit with %d minutes a day.", minutesNeeded)
		} else {
			text += "Only more days would help."
		}
	}
	if p.Unreviewed > 0 {
		text += fmt.Sprintf(" By its end, %s will be overdue.", theme.Count(p.Unreviewed, "review"))
	}
	return text
}

// leftOut starts a new line for each chapter.
func leftOut(tasks []study.Task, width int) string {
	var chapters []string
	byChapter := map[string][]study.Task{}
	for _, task := range tasks {
		if !slices.Contains(chapters, task.Chapter) {
			chapters = append(chapters, task.Chapter)
		}
		byChapter[task.Chapter] = append(byChapter[task.Chapter], task)
	}
	idWidth := 0
	for _, chapter := range chapters {
		idWidth = max(idWidth, len(chapter))
	}
	var text string
	for _, chapter := range chapters {
		text += "\n" + theme.Hang(fmt.Sprintf("  %-*s  ", idWidth, chapter), summarizeTasks(byChapter[chapter]), width)
	}
	return text
}

func summarizeTasks(tasks []study.Task) string {
	var readings, questions, labs int
	for _, task := range tasks {
		questions += len(task.Questions)
		switch task.Kind {
		case study.Read:
			readings++
		case study.Solve:
			labs++
		}
	}
	var parts []string
	if readings > 0 {
		parts = append(parts, "the text")
	}
	if questions > 0 {
		parts = append(parts, theme.Count(questions, "question"))
	}
	if labs > 0 {
		parts = append(parts, theme.Count(labs, "lab"))
	}
	return strings.Join(parts, ", ")
}
