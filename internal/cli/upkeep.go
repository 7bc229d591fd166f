package cli

import (
	"context"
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
)

func (c *cli) doctor() *cobra.Command {
	return &cobra.Command{
		Use:     "doctor",
		Short:   "Say what this machine can run",
		Args:    cobra.NoArgs,
		Example: "  podschool doctor",
		RunE: c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
			catalogue, err := course.Load(c.Content)
			if err != nil {
				return err
			}
			var lines []string
			blocked := false
			for _, finding := range app.Doctor(ctx, base, catalogue) {
				lines = append(lines, findingText(finding))
				blocked = blocked || finding.Blocks
			}
			if err := show(strings.Join(lines, "\n")); err != nil {
				return err
			}
			if blocked {
				return atFault
			}
			return nil
		}),
	}
}

// findingText is not wrapped, so that a command in it can be copied.
func findingText(finding app.Finding) string {
	verdict := checkers.Passed
	switch {
	case finding.Blocks:
		verdict = checkers.Failed
	case !finding.Fine:
		verdict = checkers.Broken
	}
	text := fmt.Sprintf("%s %-9s %s", display.Mark(verdict), finding.Subject, plain.Line(finding.Detail))
	if finding.Remedy != "" {
		text += fmt.Sprintf("\n%12s%s %s", "", theme.Bold.Render("Remedy:"), plain.Line(finding.Remedy))
	}
	return text
}

func (c *cli) clean() *cobra.Command {
	command := &cobra.Command{
		Use:     "clean",
		Short:   "Remove the clusters and caches that podschool has made",
		Args:    cobra.NoArgs,
		Long:    "Clean ends a running lab. It spares your progress, config, packs, classes and own files, unless you add --all.\nImages that the container engine has pulled stay there, since other programs may use them.",
		Example: "  podschool clean\n  podschool clean --all",
	}
	all := command.Flags().Bool("all", false, "delete your progress, config, packs, classes and own lab files too")
	agreed := command.Flags().BoolP("yes", "y", false, "do not ask about --all")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		if *all {
			const question = "Delete your progress, config, packs, own lab files, and any class that you teach, with its results?"
			if err := confirmDeletion(ctx, *agreed, question); err != nil {
				return fmt.Errorf("%w. `podschool progress export` makes a copy first", err)
			}
		}
		if err := base.Clean(ctx, *all, say); err != nil {
			return err
		}
		if *all {
			return show("All that podschool kept is deleted.")
		}
		return show("The clusters and caches are removed, and your progress is kept.")
	})
	return command
}

func (c *cli) version() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print podschool's version, and that of its Kubernetes",
		Args:    cobra.NoArgs,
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
