package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) check() *cobra.Command {
	command := &cobra.Command{
		Use: "check", Short: "Grade the running lab, and explain what fails", Args: cobra.NoArgs,
		Long:    "Check grades the cluster as it is. It waits up to two minutes for controllers that are still at work.\nIt exits with 0 for a pass, 1 for none, and 3 if the cluster could not be graded.",
		Example: "  podschool check\n  podschool check --json",
	}
	asJSON := jsonFlag(command)
	command.RunE = a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
		said := map[string]bool{}
		report, err := s.Check(ctx, func(what string) {
			if !said[what] {
				say("Waiting: " + what)
			}
			said[what] = true
		})
		if err != nil {
			return err
		}
		next, exit := afterCheck(report.Verdict)
		if *asJSON {
			err = showJSON(report)
		} else {
			err = show(look.Report(report, width()), look.Verdict(report)+"\n"+next)
		}
		if err != nil {
			return err
		}
		return exit
	})
	return command
}

func afterCheck(verdict checkers.Verdict) (next string, exit error) {
	switch verdict {
	case checkers.Passed:
		return nextSteps(step{"podschool solution", "has the debrief, and the other fixes"}, step{"podschool stop", "removes the cluster"}), nil
	case checkers.Broken:
		return nextSteps(step{"podschool doctor", "looks at the machine"}, step{"podschool reset", "starts the lab again"}), atFault
	default:
		return nextSteps(step{"podschool hint", "helps, one step at a time"}, step{"podschool reset", "starts the lab again"}), notPassed
	}
}

func (a *app) hint() *cobra.Command {
	return &cobra.Command{
		Use: "hint", Short: "Show one more hint for the running lab", Args: cobra.NoArgs,
		Example: "  podschool hint",
		RunE: a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
			shown, total, err := s.Hints(ctx, true)
			if err != nil {
				return err
			}
			text := look.Hints(shown, total)
			if len(shown) == total {
				text += "There are no more hints. `podschool solution` shows a fix."
			}
			return showMarkdown(text)
		}),
	}
}

func (a *app) solution() *cobra.Command {
	return &cobra.Command{
		Use: "solution", Short: "Show the running lab's debrief and a fix", Args: cobra.NoArgs,
		Long:    "Solution prints the debrief and the commands of one fix. It changes nothing in the cluster.",
		Example: "  podschool solution | less",
		RunE: a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
			text, err := s.Solution(ctx)
			if err != nil {
				return err
			}
			return showMarkdown(text)
		}),
	}
}
