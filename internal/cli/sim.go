package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/sim"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

// printedHeight is what a simulator's result gets where there is no screen to fit.
const printedHeight = 30

func (c *cli) sim() *cobra.Command {
	return &cobra.Command{
		Use:               "sim [NAME]",
		Short:             "Open a simulator, or list them",
		Args:              cobra.MaximumNArgs(1),
		Long:              "A simulator is a model of one mechanism, which redraws as keys change its inputs. It needs no cluster.\nWith no terminal, its opening view is printed.",
		Example:           "  podschool sim\n  podschool sim packing",
		ValidArgsFunction: c.complete(simulatorNames),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			if len(args) == 0 {
				return show(simulatorList(), "Next: `podschool sim NAME`.")
			}
			simulator, err := sim.Open(args[0])
			if err != nil {
				return usererr.Wrap(err)
			}
			if interactive() {
				return c.TUI(ctx, a, app.StartScreen{Simulator: simulator.Name})
			}
			return show(theme.Bold.Render(simulator.Title), simulator.Inputs(width())+"\n"+simulator.Result(width(), printedHeight))
		}),
	}
}

func simulatorList() string {
	var lines []string
	for _, simulator := range sim.All() {
		lines = append(lines, theme.Bold.Render(fmt.Sprintf("%-11s", simulator.Name))+simulator.Title)
	}
	return strings.Join(lines, "\n")
}
