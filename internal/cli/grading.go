package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/labs"
)

func (c *cli) check() *cobra.Command {
	command := &cobra.Command{
		Use:     "check",
		Short:   "Grade the running lab, and explain what fails",
		Args:    cobra.NoArgs,
		Long:    "Check grades the cluster as it is. It waits up to two minutes for controllers that are still at work.\nIn some labs it then runs drills, which disturb the cluster and put it back.\nIt exits with 0 for a pass, 1 for none, and 3 if the cluster could not be graded.",
		Example: "  podschool check\n  podschool check --no-causes\n  podschool check --json",
	}
	noCauses := command.Flags().Bool("no-causes", false, "give the verdicts alone; seeing the lab's own cause counts as one hint")
	asJSON := jsonFlag(command)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		said := map[string]bool{}
		report, err := a.Session.Check(ctx, func(what string) {
			if !said[what] {
				say("Waiting: " + what)
			}
			said[what] = true
		})
		if err != nil {
			return err
		}
		if *noCauses {
			report = report.Withhold(func(string, diagnose.Cause) bool { return true })
		} else if report.Withholds() {
			first, err := a.Session.ShowCause(ctx)
			if err != nil {
				return err
			}
			defer sayWhatACauseCounts(first)
			report = report.Revealed()
		}
		next, exit := afterCheck(report.Verdict)
		switch e, noExam := a.Session.Exam(ctx); {
		case *asJSON:
			err = showJSON(newCheckResult(report, a.Class))
		case noExam == nil:
			err = show(display.UnmetTasks(e, report, width())...)
		default:
			err = show(display.Report(report, width()), display.Verdict(report)+effortLine(ctx, a, report)+"\n"+classLines(a.Class)+next)
		}
		if err != nil {
			return err
		}
		return exit
	})
	return command
}

func sayWhatACauseCounts(first bool) {
	if first {
		warn(theme.Hang("", display.CauseCounts+" `podschool check --no-causes` gives the verdicts alone.", width()))
	}
}

func effortLine(ctx context.Context, a *app.App, report checkers.Report) string {
	if report.Verdict != checkers.Passed {
		return ""
	}
	status, _ := a.Session.Status(ctx) // The pass stands without it.
	if !status.Passed {
		return ""
	}
	return "\nYou solved it " + display.Effort(status.Attempt) + "."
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

func (c *cli) answer() *cobra.Command {
	return &cobra.Command{
		Use:               "answer OBJECTIVE TEXT",
		Short:             "Give a typed answer in the running lab",
		Long:              "Answer stores your answer to a question of the brief, in place of any earlier one. `podschool check` grades it.",
		Example:           "  podschool answer first 'tier in (web, api),!canary'",
		Args:              withMessage(cobra.MinimumNArgs(2), "name a question of the brief, and give your answer in quotes"),
		ValidArgsFunction: c.completeFromLab((*labs.Lab).Questions),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			if err := a.Session.Answer(ctx, args[0], strings.Join(args[1:], " ")); err != nil {
				return err
			}
			if _, noExam := a.Session.Sitting(); noExam == nil {
				return show("Noted.")
			}
			return show("Noted. The next check grades it.")
		}),
	}
}
