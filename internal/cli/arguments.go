package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/labs"
)

func jsonFlag(command *cobra.Command) *bool { return command.Flags().Bool("json", false, "print JSON") }

func clusterFlag(command *cobra.Command, choice *string) {
	command.Flags().StringVar(choice, "cluster", "", "auto, kind or embedded (default: PODSCHOOL_CLUSTER, the config file, or auto)")
	completeFlag(command, "cluster", cobra.FixedCompletions(home.ClusterChoices, cobra.ShellCompDirectiveNoFileComp))
}

func completeFlag(command *cobra.Command, flag string, complete cobra.CompletionFunc) {
	_ = command.RegisterFlagCompletionFunc(flag, complete) // It fails only for a flag that is not there.
}

func oneName(what, lister string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("name one %s; `podschool %s` shows them", what, lister)
		}
		return nil
	}
}

// givenFlags lists the names of the flags on the command line.
func givenFlags(command *cobra.Command) []string {
	var names []string
	command.Flags().Visit(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	return names
}

// complete offers names from the course, given the arguments so far.
func (c *cli) complete(names func(*course.Course, []string) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		catalogue, err := course.Load(c.Content)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		base, err := app.OpenBase(c.Embedded)
		if err == nil {
			catalogue.LoadPacks(base.Packs)
		}
		return names(catalogue, args), cobra.ShellCompDirectiveNoFileComp
	}
}

// completeFromLab offers names from the running lab for the first argument.
func (c *cli) completeFromLab(names func(*labs.Lab) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var offered []cobra.Completion
		run := c.withApp(func(_ context.Context, a *app.App, args []string) error {
			lab, err := a.Session.Lab()
			if err == nil && len(args) == 0 {
				offered = names(lab)
			}
			return err
		})
		_ = run(command, args) // Without a running lab there is nothing to offer.
		return offered, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeLabOrFolder lets the shell offer paths where no lab's id fits.
func (c *cli) completeLabOrFolder(command *cobra.Command, args []string, partial string) ([]cobra.Completion, cobra.ShellCompDirective) {
	ids, _ := c.complete(labIDs)(command, args, partial)
	return ids, cobra.ShellCompDirectiveDefault
}

func chapterIDs(c *course.Course, _ []string) (ids []string) {
	for _, chapter := range c.Chapters() {
		ids = append(ids, cobra.CompletionWithDesc(chapter.ID, chapter.Title))
	}
	return ids
}

func labIDs(c *course.Course, _ []string) (ids []string) {
	for _, chapter := range c.Chapters() {
		for _, id := range chapter.Labs {
			lab, _ := c.Summary(id) // Completion has nowhere to show an error.
			ids = append(ids, cobra.CompletionWithDesc(id, lab.Title))
		}
	}
	return ids
}

func variantNames(c *course.Course, args []string) []string {
	if len(args) > 0 {
		if lab, err := c.LabOrFolder(args[0]); err == nil {
			return lab.Variants()
		}
	}
	return nil
}
