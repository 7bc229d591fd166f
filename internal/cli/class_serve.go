package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

func (c *cli) serve() *cobra.Command {
	var options server.Options
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run a class's server, and print its join code",
		Args:  cobra.NoArgs,
		Long: "Serve runs until Ctrl-C. Started again, it has the same class and the same code, and each flag that you leave out keeps its value.\n" +
			"An empty value, as in --address '', goes back to the default. The instructor's other commands work from the same home.",
		Example: "  podschool class serve --name 'March onboarding' --listen 0.0.0.0\n  podschool class serve --listen :443 --address class.example.com --cert cert.pem --key key.pem",
	}
	command.Flags().StringVar(&options.Name, "name", "", "the class's name")
	command.Flags().StringVar(&options.Listen, "listen", server.DefaultListen, "HOST or HOST:PORT; 0.0.0.0 opens it to your networks")
	command.Flags().StringVar(&options.Address, "address", "", "the HOST or HOST:PORT for the join code (default: this machine's)")
	command.Flags().StringVar(&options.Cert, "cert", "", "a certificate of your own, in PEM")
	command.Flags().StringVar(&options.Key, "key", "", "its key, in PEM")
	command.MarkFlagsRequiredTogether("cert", "key")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		running, err := instructor.StartServer(ctx, base.Home.ClassDir(), options, givenFlags(command), say)
		if err != nil {
			return usererr.Wrap(err)
		}
		// The class is served also if stdout is closed.
		showErr := show(serverText(running)...)
		runErr := running.Run(ctx)
		return errors.Join(showErr, runErr)
	})
	return command
}

func serverText(running *server.Server) []string {
	anonymous, _ := running.Pages()
	paragraphs := []string{
		"Learners join with:\n  " + theme.Accent.Render("podschool class join "+running.Code().String()),
		"The board for a projector, with no names:\n  " + anonymous,
		instructorsNextSteps(),
	}
	if running.Local {
		paragraphs = append(paragraphs, "Only this machine can reach it. For a room, add --listen 0.0.0.0.")
	}
	return paragraphs
}

func instructorsNextSteps() string {
	return nextSteps(
		step{"podschool class assign", "sets chapters and labs"},
		step{"podschool class board ", "shows who is stuck, and on what"},
	)
}
