package cli

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) exam() *cobra.Command {
	command := &cobra.Command{
		Use:   "exam",
		Short: "Rehearse the CKAD or the CKA, against the clock",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(c.examStart(), c.examStatus(), c.examTask(), c.examFlag(), c.examSubmit())
	return command
}

// currentExam is an exam, and never a round of practice.
func currentExam(ctx context.Context, a *app.App) (session.Exam, error) {
	e, err := a.Session.Exam(ctx)
	if err == nil && e.IsPractice() {
		return e, session.ErrNoExam
	}
	return e, err
}

func showExam(ctx context.Context, a *app.App) error {
	e, err := currentExam(ctx, a)
	if err != nil {
		return err
	}
	header := display.ExamHeading(e.Sitting, time.Now())
	if problem := a.Session.Problem(ctx); problem != nil {
		header += "\n" + theme.Hang("", plain.Line(problem.Error())+".", width())
	}
	steps := []step{
		{"podschool", "opens the exam's screen"},
		{"podschool shell", "opens a shell with kubectl"},
		{"podschool exam task N", "shows a task's text"},
	}
	if e.Runs() {
		steps = append(steps, step{"podschool exam flag N", "marks a task to come back to"}, step{"podschool exam submit", "ends the exam, and gives its report"})
	} else {
		steps = append(steps, step{"podschool exam submit", "shows the report again"})
	}
	return show(header, strings.Join(display.ExamTasks(e), "\n"), nextSteps(steps...))
}

// examStatus is what `exam status --json` prints. It has no objective.
type examStatus struct {
	Goal        string           `json:"goal"`
	Seed        uint64           `json:"seed"`
	Graded      bool             `json:"graded"`
	SecondsLeft int              `json:"seconds_left"`
	LeftOut     []string         `json:"left_out"`
	Tasks       []examTaskStatus `json:"tasks"`
}

type examTaskStatus struct {
	Number    int     `json:"number"`
	Title     string  `json:"title"`
	Namespace string  `json:"namespace"`
	Weight    float64 `json:"weight"`
	Flagged   bool    `json:"flagged"`
	Text      string  `json:"text"`
}

func newExamStatus(e session.Exam) examStatus {
	status := examStatus{Goal: e.Goal, Seed: e.Seed, Graded: e.Result != nil, LeftOut: e.LeftOut}
	if !status.Graded {
		status.SecondsLeft = int(e.Left(time.Now()).Seconds())
	}
	if !status.Graded && e.Assignment != "" {
		status.Seed = 0 // A rehearsal with it would show the answers.
	}
	for i, drawn := range e.Sheet.Tasks {
		status.Tasks = append(status.Tasks, examTaskStatus{
			Number:    drawn.Number,
			Title:     drawn.Title,
			Namespace: drawn.Namespace,
			Weight:    e.Items[i].Weight,
			Flagged:   slices.Contains(e.Flagged, drawn.Number),
			Text:      drawn.Lab.Brief,
		})
	}
	return status
}

func (c *cli) examStatus() *cobra.Command {
	command := &cobra.Command{Use: "status", Short: "Show the tasks, your flags and the clock", Args: cobra.NoArgs}
	asJSON := jsonFlag(command)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		if !*asJSON {
			return showExam(ctx, a)
		}
		e, err := currentExam(ctx, a)
		if err != nil {
			return err
		}
		return showJSON(newExamStatus(e))
	})
	return command
}

func (c *cli) examTask() *cobra.Command {
	return &cobra.Command{
		Use:   "task NUMBER",
		Short: "Show a task's text",
		Args:  oneName("task", "exam status"),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			e, err := currentExam(ctx, a)
			if err != nil {
				return err
			}
			number, err := strconv.Atoi(args[0])
			if err != nil || number < 1 || number > len(e.Items) {
				return usererr.Errorf("the tasks have the numbers from 1 to %d", len(e.Items))
			}
			after := display.ExamHeading(e.Sitting, time.Now())
			if e.Result != nil {
				after = display.QuickestWay(e.Result.Tasks[number-1].QuickestWay)
			}
			return showMarkdown("## "+display.TaskHeading(e, number-1)+"\n\n"+e.Sheet.Tasks[number-1].Lab.Brief, after)
		}),
	}
}

func (c *cli) examFlag() *cobra.Command {
	return &cobra.Command{
		Use:   "flag NUMBER",
		Short: "Mark a task to come back to, or take that mark away",
		Args:  oneName("task", "exam status"),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			number, _ := strconv.Atoi(args[0]) // The session says that there is no task 0.
			if err := a.Session.FlagTask(ctx, number); err != nil {
				return err
			}
			return showExam(ctx, a)
		}),
	}
}

func (c *cli) examSubmit() *cobra.Command {
	command := &cobra.Command{
		Use:   "submit",
		Short: "End the exam, and show its score and every lost mark",
		Long:  "Submit grades the exam once, and shows the same report after that. It exits with 0 for a pass, and 1 for none.",
		Args:  cobra.NoArgs,
	}
	agreed := command.Flags().BoolP("yes", "y", false, "do not ask, though there is time left")
	asJSON := jsonFlag(command)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		e, err := currentExam(ctx, a)
		if err != nil {
			return err
		}
		left := e.Left(time.Now())
		if e.Result == nil && left > 0 && !*agreed && !confirm(ctx, "You have "+display.HoursClock(left)+" left. End the exam now?") {
			return usererr.Errorf("the exam runs on; to end it, answer yes, or add --yes")
		}
		if e.Runs() {
			say("Grading, which waits up to two minutes for what is still settling")
		}
		result, err := a.Session.SubmitExam(ctx)
		if err != nil {
			return err
		}
		defer showClassWarnings(a.Class)
		if *asJSON {
			err = showJSON(result)
		} else {
			err = show(append(display.ExamResult(result, width()), nextSteps(
				step{"podschool check", "grades what you finish now; the score stays"},
				step{"podschool stop", "removes the cluster"},
			))...)
		}
		if err == nil && !result.Passed {
			return notPassed
		}
		return err
	})
	return command
}
