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
	case study.Mock:
	}
	return "Take a mock interview"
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
	case study.Mock:
	}
	return fmt.Sprintf("interview --minutes %d", study.Minutes(t.Length))
}

// Tasks starts each on a new line.
func Tasks(tasks []study.Task, withCommands bool, width int) (text string) {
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
	switch {
	case len(due.Questions)+len(due.Labs) > 0:
		return fmt.Sprintf("Due for review: %s and %s.", theme.Count(len(due.Questions), "question"), theme.Count(len(due.Labs), "lab"))
	case due.Next == 0:
		return "Nothing is due. A question comes back once you have answered it, and a lab once you have finished it. " + practiceTip
	}
	return "Nothing is due. The next review is on " + due.Next.Format(dayLayout) + ". " + practiceTip
}

// Countdown says how far off the interview is.
func Countdown(p plan.Plan) string {
	switch days := int(p.Date - p.Today); {
	case p.Date == 0:
		return "No date is set"
	case days < 0:
		return "Your interview's date, " + p.Date.String() + ", has passed"
	case days == 0:
		return "Your interview is today"
	case days == 1:
		return "Your interview is tomorrow"
	default:
		return fmt.Sprintf("Your interview is in %d days, on %s", days, p.Date.Format(dayLayout+" 2006"))
	}
}

// Plan says first whether it all fits. Enough is the minutes a day with which it would.
func Plan(p plan.Plan, enough int, withCommands bool, width int) string {
	parts := []string{theme.Hang("", fmt.Sprintf("%s. This plan has %s of %d minutes. %s",
		theme.Bold.Render(Countdown(p)), theme.Count(len(p.Days), "day"), p.MinutesADay, fit(p, enough)), width)}
	for i := 0; i < len(p.Days); i++ {
		day := p.Days[i]
		name, note := day.Date.Format(dayLayout), fmt.Sprintf("%d min", study.Minutes(study.Total(day.Tasks)))
		if len(day.Tasks) == 0 {
			note = "nothing to do"
		}
		if day.Date == p.Today {
			name = "Today, " + name
			if p.Spent > 0 {
				note += fmt.Sprintf(", after work that counts for %d min", study.Minutes(p.Spent))
			}
		} else if len(day.Tasks) == 0 {
			for i+1 < len(p.Days) && len(p.Days[i+1].Tasks) == 0 {
				i++
				name = day.Date.Format(dayLayout) + " to " + p.Days[i].Date.Format(dayLayout)
			}
		}
		parts = append(parts, theme.Bold.Render(name)+"  "+theme.Faint.Render(note)+Tasks(day.Tasks, withCommands && day.Date == p.Today, width))
	}
	if len(p.LeftOut) > 0 {
		parts = append(parts, theme.Warning.Bold(true).Render("What does not fit")+leftOut(p.LeftOut, width))
	}
	return strings.Join(parts, "\n\n")
}

func fit(p plan.Plan, enough int) (text string) {
	text = "All of the course that is new to you fits."
	if len(p.LeftOut) > 0 {
		text = fmt.Sprintf("About %d minutes of new work do not fit, as listed at the end. ", study.Minutes(study.Total(p.LeftOut)))
		if enough > 0 {
			text += fmt.Sprintf("All of it would with %d minutes a day.", enough)
		} else {
			text += "Only more days would help."
		}
	}
	if p.Unreviewed > 0 {
		text += fmt.Sprintf(" By its end, %s will be overdue.", theme.Count(p.Unreviewed, "review"))
	}
	return text
}

func leftOut(tasks []study.Task, width int) (text string) {
	type loss struct {
		text            bool
		questions, labs int
	}
	var chapters []string
	losses := map[string]*loss{}
	for _, t := range tasks {
		if !slices.Contains(chapters, t.Chapter) {
			chapters, losses[t.Chapter] = append(chapters, t.Chapter), &loss{}
		}
		lost := losses[t.Chapter]
		lost.text, lost.questions = lost.text || t.Kind == study.Read, lost.questions+len(t.Questions)
		if t.Kind == study.Solve {
			lost.labs++
		}
	}
	for _, chapter := range chapters {
		lost := losses[chapter]
		parts := slices.DeleteFunc([]string{theme.Count(lost.questions, "question"), theme.Count(lost.labs, "lab")}, func(part string) bool { return part[0] == '0' })
		if lost.text {
			parts = slices.Insert(parts, 0, "the text")
		}
		text += "\n" + theme.Hang(fmt.Sprintf("  %-14s", chapter), strings.Join(parts, ", "), width)
	}
	return text
}
