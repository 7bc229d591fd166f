package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/providers"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) prefetch() *cobra.Command {
	var request providers.PrefetchRequest
	command := &cobra.Command{
		Use:   "prefetch",
		Short: "Get all that kind needs, or move it in one file",
		Args:  cobra.NoArgs,
		Long: `Prefetch gets the node image, metrics-server's image, the course app and the images of installed packs.
Save them on one machine and load them on the others, and a room with no internet pulls nothing.`,
		Example: "  podschool prefetch\n  podschool prefetch --save kind.prefetch\n  podschool prefetch --load kind.prefetch",
	}
	command.Flags().StringVar(&request.Save, "save", "", "also write it all to this `FILE`")
	command.Flags().StringVar(&request.Load, "load", "", "take it all from this `FILE`, and download nothing")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		// An unset variable in a script must not turn a load into a download.
		for _, name := range []string{"save", "load"} {
			if flag := command.Flag(name); flag.Changed && flag.Value.String() == "" {
				return usererr.Errorf("--%s needs the name of a file", name)
			}
		}
		err := a.Providers.Prefetch(ctx, request, say)
		switch {
		case err != nil:
			return err
		case request.Save != "":
			return show(fmt.Sprintf("Saved %s. `podschool prefetch --load FILE` takes it in on another machine.", plain.Line(request.Save)))
		case request.Load != "":
			return show(fmt.Sprintf("Loaded %s.", plain.Line(request.Load)))
		}
		return show("All that kind needs is here.")
	})
	return command
}
