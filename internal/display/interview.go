package display

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/lessons"
)

// Clock shows minutes and seconds.
func Clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

// Results words each part of a tally that has anything in it.
func Results(t interview.Tally) (parts []string) {
	if t.Graded > 0 {
		parts = append(parts, fmt.Sprintf("%d of %s right", t.Right, theme.Count(t.Graded, "graded question")))
	}
	if t.Incidents > 0 {
		parts = append(parts, fmt.Sprintf("%d of %s fixed, and %s named", t.Fixed, theme.Count(t.Incidents, "incident"), theme.Count(t.Named, "cause")))
	}
	if t.OutOf > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d spoken points, self-assessed", t.Points, t.OutOf))
	}
	if t.Unreached > 0 {
		parts = append(parts, theme.Count(t.Unreached, "step")+" skipped or not reached")
	}
	return parts
}

// InterviewReport is Markdown. What a learner typed, a cluster held or an import brought stays text in it.
func InterviewReport(r interview.Report) string {
	text := fmt.Sprintf("# Mock interview, %s\n\nIt took %s of %d minutes, with %s.", r.StartedAt.Local().Format("2 January 2006, 15:04"), Clock(r.Taken()), r.Minutes, theme.Count(r.Pauses, "pause"))
	if r.Seed != nil {
		text += fmt.Sprintf(" For the same one:\n\n    podschool interview --seed %d --minutes %d", *r.Seed, r.Minutes)
		if len(r.Topics) > 0 {
			text += " --topics " + inert(strings.Join(r.Topics, ","))
		}
	}
	text += "\n\n- " + strings.Join(Results(interview.TallyOf(r.Steps)), "\n- ") + "\n\n## By topic\n\n"
	text += "| Topic | Graded | Incidents fixed | Self-assessed | Time |\n|---|---|---|---|---|\n"
	var incidents, misses, next string
	for _, result := range r.Results {
		t := interview.TallyOf(result.Steps)
		text += fmt.Sprintf("| %s | %s | %s | %s | %s |\n", inert(result.Topic.ID), outOf(t.Right, t.Graded), outOf(t.Fixed, t.Incidents), outOf(t.Points, t.OutOf), Clock(t.Taken))
		for _, step := range result.Steps {
			if step.Lab != "" && step.Mark != nil {
				incidents += incident(result.Topic, step)
			} else if q := result.Topic.Question(step.Question); interview.Missed(step) && q.ID != "" {
				misses += miss(result.Topic, q, step)
			}
		}
		next += advice(result)
	}
	if next == "" {
		next = "\nNothing that you answered fell short. `podschool plan` has what is left to learn.\n"
	}
	if misses != "" {
		misses = "\n## What fell short\n" + misses
	}
	return text + "\n## To do next\n" + next + incidents + misses
}

func advice(result interview.Result) (text string) {
	for _, section := range result.Sections {
		text += "- `podschool read " + section + "`\n"
	}
	for _, lab := range result.Labs {
		text += fmt.Sprintf("- Practise with the lab %q, %d min: `podschool start %s`\n", lab.Title, lab.Minutes, lab.ID)
	}
	if text == "" {
		return ""
	}
	return "\n**" + result.Topic.Title + "**\n\n" + text
}

var notInID = regexp.MustCompile(`[^a-zA-Z0-9,.-]`)

// inert is an id that means nothing to Markdown or a shell.
func inert(id string) string { return notInID.ReplaceAllString(id, "-") }

// verbatim is an indented listing, which has no fence that its text could close.
func verbatim(lines ...string) (text string) {
	for _, line := range lines {
		text += "\n    " + strings.ReplaceAll(theme.Hang("", plain.Line(line), 72), "\n", "\n      ")
	}
	return text + "\n"
}

func incident(topic study.Topic, step progress.Step) string {
	verdict := "**Not fixed**"
	if step.Mark.Correct {
		verdict = "**Fixed**"
	}
	text := fmt.Sprintf("\n## Incident: %s\n\n%s, after %s. ", cmp.Or(topic.Lab(step.Lab).Title, inert(step.Lab)), verdict, Clock(time.Duration(step.Seconds)*time.Second))
	if step.Starts > 1 {
		text += fmt.Sprintf("Its cluster was started %d times. ", step.Starts)
	}
	if step.Given == step.Cause {
		text += "You named the cause:\n" + verbatim(step.Cause)
	} else {
		text += "The cause was:\n" + verbatim(step.Cause) + "\nYou named:\n" + verbatim(cmp.Or(step.Given, "(none)"))
	}
	if len(step.Unmet) > 0 {
		text += "\nNot met:\n" + verbatim(step.Unmet...) + "\nWhen you start the lab again, `podschool solution` has its debrief and a fix.\n"
	}
	if len(step.Activities) == 0 {
		return text + "\nThe cluster's audit log has no look and no change of yours.\n"
	}
	return text + "\nWhat you looked at and changed up to your last change, as requests to the API server:\n" + verbatim(step.Activities...)
}

func miss(topic study.Topic, q study.Question, step progress.Step) string {
	text := "\n### " + topic.Title + "\n\n"
	if q.After != "" {
		text += "*Following up on:* " + q.After + "\n\n"
	}
	text += strings.TrimSpace(q.Ask) + "\n\n"
	switch {
	case step.Mark.OutOf > 0:
		return text + "You did not tick:\n" + verbatim(step.Unmet...) + "\n**A model answer.** " + q.Answer + "\n"
	case step.Given == "":
		return text + "You gave no answer.\n\n" + AnswerKey(q) + "\n"
	}
	return text + "You answered:\n" + verbatim(step.Given) + "\n" + AnswerKey(q) + "\n"
}

// AnswerKey is the right answer to a graded question, with its reason, in Markdown.
func AnswerKey(q study.Question) string {
	if at := slices.IndexFunc(q.Choices, func(c lessons.Choice) bool { return c.Right }); at >= 0 {
		return fmt.Sprintf("**The answer:** %s. %s", strings.TrimSuffix(q.Choices[at].Text, "."), q.Choices[at].Feedback)
	}
	return fmt.Sprintf("**The answer:** `%s`. %s", q.Answer, q.Why)
}
