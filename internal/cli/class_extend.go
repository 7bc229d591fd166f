package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
)

func (c *cli) extend() *cobra.Command {
	command := &cobra.Command{
		Use:   "extend SEAT [CHAPTER|LAB...]",
		Short: "Give one learner more time",
		Long: "Extend moves a learner's due and closing times, for the assignments that you name or for all, later ones too.\n" +
			"It replaces the extra time that they had there. No other learner sees it.",
		Example:           "  podschool class extend 7 --by 2d\n  podschool class extend 7 triage --by 90m\n  podschool class extend 7 --by none\n  podschool class extend 7 --clock 30m",
		Args:              withMessage(cobra.MinimumNArgs(1), "name a seat; `podschool class board` shows them"),
		ValidArgsFunction: c.complete(chapterAndLabIDs),
	}
	by := command.Flags().String("by", "", "90m, 2d, 1w, or none")
	clock := command.Flags().String("clock", "", "more time in every exam that they start from now on, such as 30m, or none")
	command.RunE = c.asInstructor(func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error {
		seat, _ := strconv.Atoi(args[0]) // The server says that there is no seat 0.
		record, err := assigner(a, client).Extend(ctx, seat, args[1:], *by, *clock)
		if err != nil {
			return err
		}
		return show(display.ExtraTime(record, a.Now()))
	})
	return command
}
