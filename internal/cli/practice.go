package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) practice() *cobra.Command {
	var cluster string
	command := &cobra.Command{
		Use:   "practice",
		Short: "Do exam tasks one after another, for speed",
		Args:  cobra.NoArgs,
		Long: "Practice deals small tasks on one cluster, and marks each the moment that it is met.\n" +
			"You see your time beside your best, and the quickest commands. Tasks that are due, or that you missed, come first.",
		Example: "  podschool practice\n  podschool practice --topics services,ingress --minutes 10",
	}
	topics := command.Flags().StringSlice("topics", nil, "chapters whose tasks to deal, with commas between them (default: all)")
	minutes := command.Flags().Int("minutes", exam.PracticeMinutes, "for how long tasks are dealt")
	agreed := command.Flags().BoolP("yes", "y", false, yesUsage)
	clusterFlag(command, &cluster)
	completeFlag(command, "topics", c.complete(chapterIDs))
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		request, err := a.DrawPractice(ctx, *topics, *minutes, cluster)
		if err != nil {
			return err
		}
		if !interactive() {
			return usererr.Errorf("practice needs a terminal; run it in one, with nothing piped or redirected")
		}
		request.Discard = *agreed
		return c.TUI(ctx, a, app.StartScreen{Start: withYes(request)})
	})
	return command
}
