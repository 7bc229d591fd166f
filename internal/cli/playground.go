package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) playground() *cobra.Command {
	var request session.Request
	command := &cobra.Command{
		Use:     "playground",
		Short:   "Open a fresh cluster with no objectives",
		Args:    cobra.NoArgs,
		Long:    "Playground opens a fresh cluster in the lab screen, with its shell, picture and timeline.\nIt runs until `podschool stop`, also if you close the terminal.",
		Example: "  podschool playground\n  podschool playground --workers 3 --detach\n  podschool playground --chapter dns\n  podschool playground --app shop",
	}
	workers := command.Flags().Int("workers", course.PlaygroundWorkers, "how many workers, from 0 to 3; with --chapter, the default is that chapter's")
	detach := command.Flags().Bool("detach", false, "open no screen, and return once the cluster is ready")
	chapter := command.Flags().String("chapter", "", "fill it with this chapter's example objects")
	empty := command.Flags().Bool("empty", false, "with --chapter, give its nodes, operators and files, and leave the objects to you")
	appName := command.Flags().String("app", "", "fill it with this app of the incidents, or of a pack, in good health")
	for _, flag := range []string{"chapter", "empty", "workers"} {
		command.MarkFlagsMutuallyExclusive("app", flag)
	}
	completeFlag(command, "app", c.complete(incidentNames((*incident.Catalogue).AppNames)))
	completeFlag(command, "chapter", c.complete(chapterIDs))
	clusterFlag(command, &request.Cluster)
	command.Flags().BoolVarP(&request.Discard, "yes", "y", false, yesUsage)
	command.RunE = c.withSyncedApp(func(ctx context.Context, a *app.App, _ []string) error {
		found, err := a.Course.Chapter(*chapter)
		if err == nil && !command.Flags().Changed("workers") {
			*workers = found.Workers
		}
		if *empty {
			*chapter += course.EmptySuffix
		}
		if strings.TrimSpace(*appName) != "" {
			*chapter = course.AppPrefix + *appName
		}
		request.Lab, err = a.Course.Playground(*chapter, *workers)
		switch {
		case err != nil:
			return err
		case *detach:
			return startLab(ctx, a, withYes(request))
		case !interactive():
			return usererr.Errorf("the playground's screen needs a terminal; add --detach")
		}
		return c.TUI(ctx, a, app.StartScreen{Start: withYes(request)})
	})
	return command
}
