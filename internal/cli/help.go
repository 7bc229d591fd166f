package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
)

func (c *cli) why() *cobra.Command {
	command := &cobra.Command{
		Use:   "why [KIND/NAME]",
		Short: "Explain what is wrong in the lab's cluster",
		Args:  cobra.MaximumNArgs(1),
		Long: "Why runs the grader's diagnosis on one object, on a namespace, or on the whole cluster, graded or not.\n" +
			"It changes nothing, and gives causes but no fix.",
		Example:           "  podschool why\n  podschool why -n shop\n  podschool why deploy/api -n shop --json",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	namespace := command.Flags().StringP("namespace", "n", "", "the namespace (default: the context's for an object, and otherwise all)")
	asJSON := jsonFlag(command)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		var target string
		if len(args) > 0 {
			target = args[0]
		}
		causes, err := a.Session.Why(ctx, target, *namespace)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return showJSON(struct {
				Causes []diagnose.Cause `json:"causes"`
			}{causes})
		case len(causes) == 0:
			return show("Nothing here would be a fault in every cluster, though what has only just started may need a moment to fail.",
				"`podschool why KIND/NAME` also remarks on what is merely unusual, and `podschool check` knows what this lab asks for.")
		}
		var paragraphs []string
		for i := range causes {
			paragraphs = append(paragraphs, display.Causes(causes[i:i+1], "", width()))
		}
		return show(paragraphs...)
	})
	return command
}

func (c *cli) hint() *cobra.Command {
	return &cobra.Command{
		Use:     "hint",
		Short:   "Show one more hint for the running lab",
		Args:    cobra.NoArgs,
		Long:    "Hint helps with the first objective that is not met: where to look, then what to notice, then what to do.",
		Example: "  podschool hint",
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
			defer showClassWarnings(a.Class)
			taken, err := a.Session.TakeHint(ctx)
			if err != nil {
				return err
			}
			hints, err := a.Session.Hints(ctx)
			if err != nil {
				return err
			}
			text := display.Hints(hints)
			if !taken {
				text += "There is no further hint. `podschool check` says what fails, and `podschool solution` shows a fix."
			}
			return showMarkdown(text)
		}),
	}
}

func (c *cli) solution() *cobra.Command {
	return &cobra.Command{
		Use:     "solution",
		Short:   "Show the running lab's debrief and a fix",
		Args:    cobra.NoArgs,
		Long:    "Solution prints the debrief and the commands of one fix. It changes nothing in the cluster.",
		Example: "  podschool solution | less",
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
			defer showClassWarnings(a.Class)
			text, err := a.Session.Solution(ctx)
			if err != nil {
				return err
			}
			return showMarkdown(text)
		}),
	}
}
