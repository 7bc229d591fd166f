package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) playground() *cobra.Command {
	var request school.Request
	command := &cobra.Command{
		Use: "playground", Short: "Open a fresh cluster with no objectives", Args: cobra.NoArgs,
		Long:    "Playground opens a fresh cluster in the lab screen, with its shell, picture and timeline.\nIt runs until `podschool stop`, also if you close the terminal.",
		Example: "  podschool playground\n  podschool playground --workers 3 --detach\n  podschool playground --chapter dns",
	}
	workers := command.Flags().Int("workers", school.PlaygroundWorkers, "how many workers, from 0 to 3; with --chapter, the default is that chapter's")
	detach := command.Flags().Bool("detach", false, "open no screen, and return once the cluster is ready")
	chapter := command.Flags().String("chapter", "", "fill it with this chapter's example objects")
	empty := command.Flags().Bool("empty", false, "with --chapter, give its nodes, operators and files, and leave the objects to you")
	completeFlag(command, "chapter", a.complete(chapterIDs))
	clusterFlag(command, &request.Cluster)
	command.Flags().BoolVarP(&request.Discard, "yes", "y", false, yesUsage)
	command.RunE = a.inSyncedSchool(func(ctx context.Context, s *school.School, _ []string) (err error) {
		if found, err := s.Chapter(*chapter); err == nil && !command.Flags().Changed("workers") {
			*workers = found.Workers
		}
		if *empty {
			*chapter += school.Unbuilt
		}
		request.Lab, err = s.Playground(*chapter, *workers)
		switch {
		case err != nil:
			return err
		case *detach:
			return start(ctx, s, withYes(request))
		case !interactive():
			return school.Mistake{Err: errors.New("the playground's screen needs a terminal; add --detach")}
		}
		return a.TUI(ctx, s, look.Opening{Start: withYes(request)})
	})
	return command
}
