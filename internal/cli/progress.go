package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) progress() *cobra.Command {
	command := &cobra.Command{
		Use: "progress", Short: "Show your mastery and activity, or move them to another machine", Args: cobra.NoArgs,
		Example: "  podschool progress\n  podschool progress --json\n  podschool progress export > progress.json\n  podschool progress import progress.json",
	}
	asJSON := jsonFlag(command)
	command.RunE = a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
		standing, err := s.Standing(ctx)
		if err != nil {
			return err
		} else if *asJSON {
			return showJSON(standing)
		}
		return show(look.Standing(standing, width()))
	})
	command.AddCommand(a.export(), a.merge())
	return command
}

func (a *app) export() *cobra.Command {
	return &cobra.Command{
		Use: "export", Short: "Print all of your progress as one JSON document", Args: cobra.NoArgs,
		Example: "  podschool progress export > progress.json",
		RunE: a.inSchool(func(ctx context.Context, s *school.School, _ []string) error {
			document, err := s.Export(ctx)
			if err != nil {
				return err
			}
			return showJSON(document)
		}),
	}
}

func (a *app) merge() *cobra.Command {
	return &cobra.Command{
		Use: "import FILE", Short: "Merge an export into your progress",
		Long:    "Import adds what an export has and you do not, and takes nothing away. The file - is standard input.",
		Example: "  podschool progress import progress.json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file that `podschool progress export` wrote")
			}
			return nil
		},
		RunE: a.inSchool(func(ctx context.Context, s *school.School, args []string) error {
			document, changed, err := s.Import(ctx, args[0])
			if err != nil {
				return err
			} else if !changed {
				return show("Nothing in it is new, so nothing has changed.")
			}
			return show(fmt.Sprintf("Merged %s, %s, %s and %s. `podschool progress` shows the result.",
				look.Count(len(document.Readings), "reading"), look.Count(len(document.Answers), "answer"),
				look.Count(len(document.Attempts), "lab attempt"), look.Count(len(document.Interviews), "interview")))
		}),
	}
}
