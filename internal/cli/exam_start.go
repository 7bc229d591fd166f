package cli

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) examStart() *cobra.Command {
	var cluster string
	command := &cobra.Command{
		Use:       "start ckad|cka",
		Short:     "Set 15 to 20 tasks up on one cluster, and start the clock",
		Long:      "Start draws tasks that are weighted as the exam's domains are. Nothing is graded until you submit.\nThe clock is the wall's, and runs on if you quit.",
		Args:      withMessage(cobra.ExactArgs(1), "name the exam: ckad or cka"),
		ValidArgs: exam.Goals,
		Example:   "  podschool exam start ckad\n  podschool exam start cka --seed 7 --minutes 90 --detach",
	}
	flags := command.Flags()
	seed := flags.Uint64("seed", 0, "draw the tasks by a number, which gives everyone the same")
	minutes := flags.Int("minutes", exam.DefaultMinutes, "the time on the clock")
	detach := flags.Bool("detach", false, "open no screen, and return once the clock runs")
	agreed := flags.BoolP("yes", "y", false, yesUsage)
	clusterFlag(command, &cluster)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		if !flags.Changed("seed") {
			*seed = rand.Uint64N(exam.MaxSeed)
		}
		request, err := a.DrawExam(ctx, args[0], *seed, *minutes, cluster)
		if err != nil {
			return err
		}
		request.Discard = *agreed
		if *detach || !interactive() {
			return startExam(ctx, a, withYes(request))
		}
		return c.TUI(ctx, a, app.StartScreen{Start: withYes(request)})
	})
	return command
}

func startExam(ctx context.Context, a *app.App, request session.Request) error {
	if note := request.Exam.LeftOutNote(); note != "" {
		warn(theme.Hang("", note, width()))
	}
	if err := startOrAsk(ctx, a, request); err != nil {
		return err
	}
	return showExam(ctx, a)
}

// startClassExam asks first, since a learner sits it once.
func startClassExam(ctx context.Context, a *app.App, id string, given session.Request) error {
	if given.Variant != "" || given.Seed != nil {
		return usererr.Errorf("your class decides the seed of its exam; leave out --variant and --seed")
	}
	request, err := a.DrawClassExam(ctx, id, given.Cluster)
	if err != nil {
		return err
	}
	request.Discard = given.Discard
	question := fmt.Sprintf("Your class counts this exam, and you sit it once. Start its %d minutes now?", request.Exam.Minutes)
	if !request.Discard && !confirm(ctx, question) {
		return usererr.Errorf("nothing was started; answer yes, or add --yes")
	}
	defer showClassWarnings(a.Class)
	return startExam(ctx, a, withYes(request))
}
