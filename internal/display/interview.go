package display

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
)

// Clock shows minutes and seconds.
func Clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

// Results words each part of a tally that has anything in it.
func Results(t interview.Tally) []string {
	var parts []string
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
func InterviewReport(report interview.Report) string {
	return reportHeader(report) + topicTable(report) + nextSteps(report) + incidentSections(report) + missedQuestions(report)
}

func reportHeader(report interview.Report) string {
	text := "# Mock interview, " + report.StartedAt.Local().Format("2 January 2006, 15:04")
	text += fmt.Sprintf("\n\nIt took %s of %d minutes, with %s.", Clock(report.Taken()), report.Minutes, theme.Count(report.Pauses, "pause"))
	if report.Seed != nil {
		text += fmt.Sprintf(" For the same one:\n\n    podschool interview --seed %d --minutes %d", *report.Seed, report.Minutes)
		if len(report.Topics) > 0 {
			text += " --topics " + safeID(strings.Join(report.Topics, ","))
		}
	}
	results := Results(interview.TallyOf(report.Steps))
	return text + "\n\n- " + strings.Join(results, "\n- ") + "\n"
}

func topicTable(report interview.Report) string {
	text := "\n## By topic\n\n| Topic | Graded | Incidents fixed | Self-assessed | Time |\n|---|---|---|---|---|\n"
	for _, result := range report.Results {
		tally := interview.TallyOf(result.Steps)
		cells := []string{
			safeID(result.Topic.ID),
			outOf(tally.Right, tally.Graded),
			outOf(tally.Fixed, tally.Incidents),
			outOf(tally.Points, tally.OutOf),
			Clock(tally.Taken),
		}
		text += "| " + strings.Join(cells, " | ") + " |\n"
	}
	return text
}

func nextSteps(report interview.Report) string {
	var text string
	for _, result := range report.Results {
		if len(result.Sections) == 0 && len(result.Labs) == 0 {
			continue
		}
		text += "\n**" + result.Topic.Title + "**\n\n"
		for _, section := range result.Sections {
			text += "- `podschool read " + section + "`\n"
		}
		for _, lab := range result.Labs {
			text += fmt.Sprintf("- Practise with the lab %q, %d min: `podschool start %s`\n", lab.Title, lab.Minutes, lab.ID)
		}
	}
	if text == "" {
		text = "\nNothing that you answered fell short. `podschool plan` has what is left to learn.\n"
	}
	return "\n## To do next\n" + text
}

func incidentSections(report interview.Report) string {
	var text string
	for _, result := range report.Results {
		for _, step := range result.Steps {
			if step.Lab != "" && step.Mark != nil {
				text += incidentSection(result.Topic, step)
			}
		}
	}
	return text
}

func incidentSection(topic study.Topic, step progress.Step) string {
	verdict := "**Not fixed**"
	if step.Mark.Correct {
		verdict = "**Fixed**"
	}
	title := cmp.Or(topic.Lab(step.Lab).Title, safeID(step.Lab))
	taken := time.Duration(step.Seconds) * time.Second
	text := fmt.Sprintf("\n## Incident: %s\n\n%s, after %s. ", title, verdict, Clock(taken))
	if step.Starts > 1 {
		text += fmt.Sprintf("Its cluster was started %d times. ", step.Starts)
	}
	if step.Given == step.Cause {
		text += "You named the cause:\n" + verbatim(step.Cause)
	} else {
		text += "The cause was:\n" + verbatim(step.Cause)
		text += "\nYou named:\n" + verbatim(cmp.Or(step.Given, "(none)"))
	}
	if len(step.Unmet) > 0 {
		text += "\nNot met:\n" + verbatim(step.Unmet...)
		text += "\nWhen you start the lab again, `podschool solution` has its debrief and a fix.\n"
	}
	if len(step.Activities) == 0 {
		return text + "\nThe cluster's audit log has no look and no change of yours.\n"
	}
	return text + "\nWhat you looked at and changed up to your last change, as requests to the API server:\n" + verbatim(step.Activities...)
}

func missedQuestions(report interview.Report) string {
	var text string
	for _, result := range report.Results {
		for _, step := range result.Steps {
			q := result.Topic.Question(step.Question)
			if q.ID != "" && interview.Missed(step) {
				text += missedQuestion(result.Topic, q, step)
			}
		}
	}
	if text == "" {
		return ""
	}
	return "\n## What fell short\n" + text
}

func missedQuestion(topic study.Topic, q study.Question, step progress.Step) string {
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
	default:
		return text + "You answered:\n" + verbatim(step.Given) + "\n" + AnswerKey(q) + "\n"
	}
}

var notInID = regexp.MustCompile(`[^a-zA-Z0-9,.-]`)

// safeID replaces all that could mean something to Markdown or a shell.
func safeID(id string) string { return notInID.ReplaceAllString(id, "-") }

// verbatim is an indented listing, which has no fence that its text could close.
func verbatim(lines ...string) string {
	const width = 72
	var text string
	for _, line := range lines {
		wrapped := theme.Hang("", plain.Line(line), width)
		text += "\n    " + strings.ReplaceAll(wrapped, "\n", "\n      ")
	}
	return text + "\n"
}

// AnswerKey is the right answer to a graded question, with its reason, in Markdown.
func AnswerKey(q study.Question) string {
	for _, choice := range q.Choices {
		if choice.Right {
			return fmt.Sprintf("**The answer:** %s. %s", strings.TrimSuffix(choice.Text, "."), choice.Feedback)
		}
	}
	return fmt.Sprintf("**The answer:** `%s`. %s", q.Answer, q.Why)
}
