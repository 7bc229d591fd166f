package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/kubeversion"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/labs"
)

func (a *app) doctor() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Say what this machine can run", Args: cobra.NoArgs,
		Example: "  podschool doctor",
		RunE: a.inHome(func(ctx context.Context, home *school.Home, _ []string) (exit error) {
			course, err := a.course()
			if err != nil {
				return err
			}
			var lines []string
			for _, finding := range home.Doctor(ctx, course) {
				mark := look.Mark(checkers.Passed)
				if finding.Blocks {
					mark, exit = look.Mark(checkers.Failed), atFault
				} else if !finding.Fine {
					mark = look.Mark(checkers.Broken)
				}
				lines = append(lines, fmt.Sprintf("%s %-9s %s", mark, finding.Subject, plain.Line(finding.Detail)))
				// Not wrapped, so that a command in it can be copied.
				if finding.Remedy != "" {
					lines = append(lines, fmt.Sprintf("%12s%s %s", "", look.Bold.Render("Remedy:"), plain.Line(finding.Remedy)))
				}
			}
			return errors.Join(show(strings.Join(lines, "\n")), exit)
		}),
	}
}

func (a *app) clean() *cobra.Command {
	command := &cobra.Command{
		Use: "clean", Short: "Remove the clusters and caches that podschool has made", Args: cobra.NoArgs,
		Long:    "Clean ends a running lab. It spares your progress, config, packs, classes and own files, unless you add --all.\nImages that the container engine has pulled stay there, since other programs may use them.",
		Example: "  podschool clean\n  podschool clean --all",
	}
	all := command.Flags().Bool("all", false, "delete your progress, config, packs, classes and own lab files too")
	agreed := command.Flags().BoolP("yes", "y", false, "do not ask about --all")
	command.RunE = a.inHome(func(ctx context.Context, home *school.Home, _ []string) error {
		if *all && !*agreed && !confirm(ctx, "Delete your progress, config, packs, own lab files, and any class that you teach, with its results?") {
			return school.Mistake{Err: errors.New("nothing was deleted; answer yes, or add --yes. `podschool progress export` makes a copy first")}
		} else if err := home.Clean(ctx, *all, say); err != nil {
			return err
		} else if *all {
			return show("All that podschool kept is deleted.")
		}
		return show("The clusters and caches are removed, and your progress is kept.")
	})
	return command
}

func (a *app) version() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print podschool's version, and that of its Kubernetes", Args: cobra.NoArgs,
		Example: "  podschool version",
		RunE: func(*cobra.Command, []string) error {
			a.parsed = true
			return show(versions())
		},
	}
}

func versions() string {
	build, _ := debug.ReadBuildInfo() // Every build of a module has it.
	return fmt.Sprintf("podschool %s\nKubernetes %s", build.Main.Version, kubeversion.Version)
}

func (a *app) verify() *cobra.Command {
	var v school.Verification
	command := &cobra.Command{
		Use: "verify [LAB|FOLDER|CHAPTER...]", Short: "Prove that labs grade rightly",
		Long: `Verify shows, on a fresh cluster each time, that every variant fails untouched, that each right
answer passes, and that each wrong one fails where it says. Of a chapter, it runs the commands and
compares their output. It remembers what this same program has proven, so an interrupted run resumes.
Of a pack's folder, it proves every lab. With no argument it proves the whole course, and no pack.`,
		Example:           "  podschool verify stuck-namespace --cluster embedded\n  podschool verify ./my-lab --fresh\n  podschool verify ./my-lab --only 'untouched|right-'",
		ValidArgsFunction: a.completeLabOrFolder,
	}
	clusterFlag(command, &v.Cluster)
	command.Flags().StringVar(&v.Only, "only", "", "a regular expression that picks cases by name, as in LAB/VARIANT/ANSWER")
	command.Flags().BoolVar(&v.Fresh, "fresh", false, "forget what was proven of these cases")
	command.RunE = a.inSyncedSchool(func(ctx context.Context, s *school.School, args []string) (exit error) {
		v.Targets = args
		v.Ask = asker(ctx)
		proven, remembered, total := 0, 0, 0
		err := s.Verify(ctx, v, say, func(proof school.Proof) {
			verdict, detail := checkers.Passed, proof.Took.Round(time.Second).String()
			total++
			switch {
			case errors.Is(proof.Err, labs.ErrFaulty):
				verdict, exit = checkers.Failed, notPassed
			case proof.Err != nil:
				verdict, exit = checkers.Broken, cmp.Or[error](exit, atFault)
			case proof.Remembered:
				detail = "proven before"
				remembered++
			}
			line := fmt.Sprintf("%s %s %s", look.Mark(verdict), plain.Line(proof.Case), look.Faint.Render("("+detail+")"))
			if proof.Err != nil {
				line += "\n  " + plain.Line(proof.Err.Error())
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
