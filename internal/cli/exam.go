package cli

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/exam"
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

func (c *cli) examStart() *cobra.Command {
	var request session.Request
	command := &cobra.Command{
		Use:       "start ckad|cka",
		Short:     "Set 15 to 20 tasks up on one cluster, and start the clock",
		Args:      withMessage(cobra.ExactArgs(1), "name the exam: ckad or cka"),
		ValidArgs: []string{"ckad", "cka"},
		Example:   "  podschool exam start ckad\n  podschool exam start cka --seed 7 --minutes 90 --detach",
	}
	flags := command.Flags()
	seed := flags.Uint64("seed", 0, "draw the tasks by a number, which gives everyone the same")
	minutes := flags.Int("minutes", exam.DefaultMinutes, "the time on the clock")
	flags.Bool("detach", false, "open no screen, and return once the clock runs")
	flags.BoolVarP(&request.Discard, "yes", "y", false, yesUsage)
	clusterFlag(command, &request.Cluster)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		if !flags.Changed("seed") {
			*seed = rand.Uint64N(exam.MaxSeed)
		}
		var err error
		request.Exam, err = a.DrawExam(ctx, args[0], *seed, *minutes, request.Cluster)
		if err != nil {
			return err
		}
		request.Lab = request.Exam.Sheet.Lab
		if leftOut := request.Exam.LeftOut; len(leftOut) > 0 {
			say("No task here tests these: " + strings.Join(leftOut, "; "))
		}
		if err := startOrAsk(ctx, a, withYes(request)); err != nil {
			return err
		}
		return showExam(ctx, a)
	})
	return command
}

func showExam(ctx context.Context, a *app.App) error {
	e, err := a.Session.Exam(ctx)
	if err != nil {
		return err
	}
	header := display.ExamClock(e, time.Now())
	if problem := a.Session.Problem(ctx); problem != nil {
		header += "\n" + theme.Hang("", plain.Line(problem.Error())+".", width())
	}
	return show(header, display.ExamTasks(e), nextSteps(
		step{"podschool exam task N", "shows a task's text"},
		step{"podschool shell", "opens a shell with kubectl"},
		step{"podschool exam flag N", "marks a task to come back to"},
		step{"podschool exam submit", "ends the exam, and gives its report"},
	))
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
		e, err := a.Session.Exam(ctx)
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
			e, err := a.Session.Exam(ctx)
			if err != nil {
				return err
			}
			number, err := strconv.Atoi(args[0])
			if err != nil || number < 1 || number > len(e.Items) {
				return usererr.Errorf("the tasks have the numbers from 1 to %d", len(e.Items))
			}
			return showMarkdown(display.ExamTask(e, number-1), display.ExamClock(e, time.Now()))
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
		e, err := a.Session.Exam(ctx)
		if err != nil {
			return err
		}
		left := e.Left(time.Now())
		if e.Result == nil && left > 0 && !*agreed && !confirm(ctx, "You have "+display.HoursClock(left)+" left. End the exam now?") {
			return usererr.Errorf("the exam runs on; to end it, answer yes, or add --yes")
		}
		// What it waits for would name an objective, and the exam runs on if this is interrupted.
		result, err := a.Session.SubmitExam(ctx, func(string) {})
		if err != nil {
			return err
		}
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
