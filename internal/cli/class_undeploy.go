package cli

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) undeploy() *cobra.Command {
	command := &cobra.Command{
		Use: "undeploy", Short: "Remove a hosted class, and keep its results", Args: cobra.NoArgs,
		Long:    "Undeploy leaves only the namespace, with the volumes and the class's keys, so that a later deploy goes on with the same class.\n`class report` still works after it.",
		Example: "  podschool class undeploy --context training\n  podschool class undeploy --context training --purge",
	}
	var where targetFlags
	where.addTo(command)
	purge := command.Flags().Bool("purge", false, "delete the results, each learner's progress and the namespace too")
	agreed := command.Flags().BoolP("yes", "y", false, "purge without being asked")
	command.RunE = a.inHome(func(ctx context.Context, home *school.Home, _ []string) error {
		target, exists, err := where.aim(ctx, home, "Undeploying from")
		switch {
		case err != nil:
			return err
		case !exists:
			return show("There is no such namespace, so nothing was removed.")
		case !*purge:
			return removeClass(ctx, home, target)
		case !*agreed && !confirm(ctx, "Delete the class, with all results and progress?"):
			return school.Mistake{Err: errors.New("nothing was deleted; answer yes, or add --yes")}
		}
		own := target.BelongsTo(ctx, home.ClassDir())
		err = target.Purge(ctx)
		if err == nil && own {
			err = os.RemoveAll(home.ClassDir())
		}
		if err != nil {
			return err
		}
		return show("The class is deleted, with its results.")
	})
	return command
}

func removeClass(ctx context.Context, home *school.Home, target *deploy.Target) error {
	if err := target.RecordPlan(ctx, home.ClassDir()); err != nil {
		return err
	}
	say("Stopping the seats")
	if err := target.StopSeats(ctx); err != nil {
		return err
	}
	reading := "Deploy it again to read them."
	if target.BelongsTo(ctx, home.ClassDir()) && keepReport(ctx, home) == nil {
		reading = "`podschool class report` still writes them."
	}
	say("Removing the server and the gateway")
	if err := target.Remove(ctx); err != nil {
		return err
	}
	return show("The class is removed. Its results and each learner's progress stay on their volumes, until you add --purge.\n" + reading)
}
