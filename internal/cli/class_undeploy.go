package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/instructor"
)

func (c *cli) undeploy() *cobra.Command {
	command := &cobra.Command{
		Use:     "undeploy",
		Short:   "Remove a hosted class, and keep its results",
		Args:    cobra.NoArgs,
		Long:    "Undeploy leaves only the namespace, with the volumes and the class's keys, so that a later deploy goes on with the same class.\n`class report` still works after it.",
		Example: "  podschool class undeploy --context training\n  podschool class undeploy --context training --purge",
	}
	hosting := hostingFlags(command)
	purge := command.Flags().Bool("purge", false, "delete the results, each learner's progress and, if podschool made it, the namespace too")
	agreed := command.Flags().BoolP("yes", "y", false, "purge without being asked")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		hosting.Dir = base.Home.ClassDir()
		target, exists, err := hosting.Target(ctx, "Undeploying from")
		if err != nil {
			return err
		}
		if !exists {
			return show("There is no such namespace, so nothing was removed.")
		}
		if !*purge {
			return removeClass(ctx, hosting, target)
		}
		if err := confirmDeletion(ctx, *agreed, "Delete the class, with all results and progress?"); err != nil {
			return err
		}
		if err := hosting.Purge(ctx, target); err != nil {
			return err
		}
		return show("The class is deleted, with its results.")
	})
	return command
}

func removeClass(ctx context.Context, hosting *instructor.Hosting, target *deploy.Target) error {
	saved, err := hosting.Remove(ctx, target)
	if err != nil {
		return err
	}
	const removed = "The class is removed. Its results and each learner's progress stay on their volumes, until you add --purge.\n"
	if saved {
		return show(removed + "`podschool class report` still writes them.")
	}
	return show(removed + "Deploy it again to read them.")
}
