package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
)

func (c *cli) progress() *cobra.Command {
	command := &cobra.Command{
		Use:     "progress",
		Short:   "Show your mastery and activity, or move them to another machine",
		Args:    cobra.NoArgs,
		Example: "  podschool progress\n  podschool progress --json\n  podschool progress export > progress.json\n  podschool progress import progress.json",
	}
	asJSON := jsonFlag(command)
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		summary, err := a.Study.Summary(ctx)
		if err != nil {
			return err
		}
		if *asJSON {
			return showJSON(summary)
		}
		return show(display.Summary(summary, width()))
	})
	command.AddCommand(c.exportProgress(), c.importProgress())
	return command
}

func (c *cli) exportProgress() *cobra.Command {
	return &cobra.Command{
		Use:     "export",
		Short:   "Print all of your progress as one JSON document",
		Args:    cobra.NoArgs,
		Example: "  podschool progress export > progress.json",
		RunE: c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
			document, err := a.Study.Export(ctx, a.Session.Current())
			if err != nil {
				return err
			}
			return showJSON(document)
		}),
	}
}

func (c *cli) importProgress() *cobra.Command {
	return &cobra.Command{
		Use:     "import FILE",
		Short:   "Merge an export into your progress",
		Long:    "Import adds what an export has and you do not, and takes nothing away. The file - is standard input.",
		Example: "  podschool progress import progress.json",
		Args:    withMessage(cobra.ExactArgs(1), "name one file that `podschool progress export` wrote"),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			document, err := progress.ReadDocument(ctx, args[0])
			if err != nil {
				return err
			}
			changed, err := a.Progress.Import(ctx, document)
			if err != nil {
				return err
			}
			if !changed {
				return show("Nothing in it is new, so nothing has changed.")
			}
			return show(fmt.Sprintf("Merged %s, %s, %s and %s. `podschool progress` shows the result.",
				theme.Count(len(document.Readings), "reading"), theme.Count(len(document.Answers), "answer"),
				theme.Count(len(document.Attempts), "lab attempt"), theme.Count(len(document.Interviews), "interview")))
		}),
	}
}
