package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/kubeversion"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) doctor() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Say what this machine can run", Args: cobra.NoArgs,
		Example: "  podschool doctor",
		RunE: c.withBase(func(ctx context.Context, base *app.Base, _ []string) (exit error) {
			catalogue, err := course.Load(c.Content)
			if err != nil {
				return err
			}
			var lines []string
			for _, finding := range app.Doctor(ctx, base, catalogue) {
				mark := display.Mark(checkers.Passed)
				if finding.Blocks {
					mark, exit = display.Mark(checkers.Failed), atFault
				} else if !finding.Fine {
					mark = display.Mark(checkers.Broken)
				}
				lines = append(lines, fmt.Sprintf("%s %-9s %s", mark, finding.Subject, plain.Line(finding.Detail)))
				// Not wrapped, so that a command in it can be copied.
				if finding.Remedy != "" {
					lines = append(lines, fmt.Sprintf("%12s%s %s", "", theme.Bold.Render("Remedy:"), plain.Line(finding.Remedy)))
				}
			}
			return errors.Join(show(strings.Join(lines, "\n")), exit)
		}),
	}
}

func (c *cli) clean() *cobra.Command {
	command := &cobra.Command{
		Use: "clean", Short: "Remove the clusters and caches that podschool has made", Args: cobra.NoArgs,
		Long:    "Clean ends a running lab. It spares your progress, config, packs, classes and own files, unless you add --all.\nImages that the container engine has pulled stay there, since other programs may use them.",
		Example: "  podschool clean\n  podschool clean --all",
	}
	all := command.Flags().Bool("all", false, "delete your progress, config, packs, classes and own lab files too")
	agreed := command.Flags().BoolP("yes", "y", false, "do not ask about --all")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		if *all && !*agreed && !confirm(ctx, "Delete your progress, config, packs, own lab files, and any class that you teach, with its results?") {
			return usererr.Errorf("nothing was deleted; answer yes, or add --yes. `podschool progress export` makes a copy first")
		} else if err := base.Clean(ctx, *all, say); err != nil {
			return err
		} else if *all {
			return show("All that podschool kept is deleted.")
		}
		return show("The clusters and caches are removed, and your progress is kept.")
	})
	return command
}

func (c *cli) version() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print podschool's version, and that of its Kubernetes", Args: cobra.NoArgs,
		Example: "  podschool version",
		RunE: func(*cobra.Command, []string) error {
			c.parsed = true
			return show(versions())
		},
	}
}

func versions() string {
	build, _ := debug.ReadBuildInfo() // Every build of a module has it.
	return fmt.Sprintf("podschool %s\nKubernetes %s", build.Main.Version, kubeversion.Version)
}
