package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/proof"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/labs"
)

func (c *cli) verify() *cobra.Command {
	var (
		clusterName, only string
		options           proof.Options
	)
	command := &cobra.Command{
		Use: "verify [LAB|FOLDER|CHAPTER...]", Short: "Prove that labs grade rightly",
		Long: `Verify shows, on a fresh cluster each time, that every variant fails untouched, that each right
answer passes, and that each wrong one fails where it says. Of a chapter, it runs the commands and
compares their output. It remembers what this same program has proven, so an interrupted run resumes.
Of a pack's folder, it proves every lab. With no argument it proves the whole course, and no pack.`,
		Example:           "  podschool verify stuck-namespace --cluster embedded\n  podschool verify ./my-lab --fresh\n  podschool verify ./my-lab --only 'untouched|right-'",
		ValidArgsFunction: c.completeLabOrFolder,
	}
	clusterFlag(command, &clusterName)
	command.Flags().StringVar(&only, "only", "", "a regular expression that picks cases by name, as in LAB/VARIANT/ANSWER")
	command.Flags().BoolVar(&options.Fresh, "fresh", false, "forget what was proven of these cases")
	command.RunE = c.withSyncedApp(func(ctx context.Context, a *app.App, args []string) (exit error) {
		cases, err := proof.Select(a.Course, args, only, say)
		if err != nil {
			return err
		}
		choice, err := a.Providers.Choose(ctx, providers.Request{Cluster: clusterName, Pack: proof.StrictestPack(cases), Ask: asker(ctx)}, say)
		if err != nil {
			return err
		}
		options.NodeImage = a.Providers.Config.NodeImage
		prover := proof.NewProver(choice.Provider, a.Home.ProofsDir())
		proven, remembered, total := 0, 0, 0
		err = prover.Verify(ctx, cases, options, func(outcome proof.Proof) {
			verdict, detail := checkers.Passed, outcome.Took.Round(time.Second).String()
			total++
			switch {
			case errors.Is(outcome.Err, labs.ErrFaulty):
				verdict, exit = checkers.Failed, notPassed
			case outcome.Err != nil:
				verdict, exit = checkers.Broken, cmp.Or[error](exit, atFault)
			case outcome.Remembered:
				detail = "proven before"
				remembered++
			}
			line := fmt.Sprintf("%s %s %s", display.Mark(verdict), plain.Line(outcome.Case), theme.Faint.Render("("+detail+")"))
			if outcome.Err != nil {
				line += "\n  " + plain.Line(outcome.Err.Error())
			} else {
				proven++
			}
			_ = show(line) // The summary reports a stdout that is closed.
		})
		if err != nil {
			return err
		}
		summary := fmt.Sprintf("\n%d of %d cases are proven.", proven, total)
		if remembered > 0 {
			summary += fmt.Sprintf(" This same program proved %d of them before, and did not run those now; --fresh does.", remembered)
		}
		return errors.Join(show(summary), exit)
	})
	return command
}
