package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/school"
)

func (a *app) serve() *cobra.Command {
	var options server.Options
	command := &cobra.Command{
		Use: "serve", Short: "Run a class's server, and print its join code", Args: cobra.NoArgs,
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
	command.RunE = a.inHome(func(ctx context.Context, home *school.Home, _ []string) error {
		srv, err := startServer(ctx, home.ClassDir(), options, givenFlags(command))
		if err != nil {
			return school.Mistake{Err: err}
		}
		anonymous, _ := srv.Pages()
		text := []string{"Learners join with:\n  " + look.Accent.Render("podschool class join "+srv.Code().String()), "The board for a projector, with no names:\n  " + anonymous, nextSteps(
			step{"podschool class assign", "sets chapters and labs"}, step{"podschool class board ", "shows who is stuck, and on what"},
		)}
		if srv.Local {
			text = append(text, "Only this machine can reach it. For a room, add --listen 0.0.0.0.")
		}
		return errors.Join(show(text...), srv.Run(ctx))
	})
	return command
}

// startServer takes each flag that is not among those given from the last start.
func startServer(ctx context.Context, dir string, options server.Options, given []string) (*server.Server, error) {
	if err := deploy.AdoptPending(ctx, dir); err != nil {
		return nil, err
	}
	if deploy.IsHosted(dir) {
		return nil, errors.New("this home has a hosted class; for another, set PODSCHOOL_HOME to another folder")
	}
	last, err := server.LastOptions(dir)
	if err != nil {
		return nil, err
	}
	keep := func(flag string, value *string, was string) {
		if was != "" && was != *value && !slices.Contains(given, flag) {
			*value = was
			say(fmt.Sprintf("Keeping --%s %s", flag, was))
		}
	}
	keep("listen", &options.Listen, last.Listen)
	keep("address", &options.Address, last.Address)
	keep("cert", &options.Cert, last.Cert)
	keep("key", &options.Key, last.Key)
	options.Dir = dir
	options.Listen = cmp.Or(options.Listen, server.DefaultListen)
	if slices.Contains(given, "name") {
		options.Name = cmp.Or(options.Name, server.DefaultName)
	}
	return server.Start(ctx, options)
}
