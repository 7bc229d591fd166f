package cli

import (
	"context"
	"encoding/json"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/hosted/seats"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sandbox"
)

// hosted has what runs in a hosted class's pods. Nobody types these.
func (c *cli) hosted() *cobra.Command {
	command := &cobra.Command{Use: "hosted", Hidden: true}
	command.AddCommand(c.service("server", deploy.RunServer), c.service("gateway", deploy.RunGateway), c.admit(), c.screen())
	command.AddCommand(c.prepareSeat(), c.serveSeat(), c.service("shells", sandbox.OfShell().ServeShells), c.attach(), c.probe())
	return command
}

func (c *cli) service(name string, run func(context.Context) error) *cobra.Command {
	return &cobra.Command{
		Use:  name,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			c.parsed = true
			return run(command.Context())
		},
	}
}

func (c *cli) prepareSeat() *cobra.Command {
	return &cobra.Command{
		Use:  "prepare",
		Args: cobra.NoArgs,
		RunE: c.withBase(func(_ context.Context, base *app.Base, _ []string) error {
			return sandbox.OfSeat().Prepare(base.Home)
		}),
	}
}

func (c *cli) serveSeat() *cobra.Command {
	return &cobra.Command{
		Use:  "seat",
		Args: cobra.NoArgs,
		RunE: c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
			return sandbox.OfSeat().ServeSeat(ctx, func(ctx context.Context) sandbox.Lab { return describeLab(ctx, base.Workspace) })
		}),
	}
}

func (c *cli) attach() *cobra.Command {
	return &cobra.Command{
		Use:  "attach DIR GREETING",
		Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			c.parsed = true
			return asExit(sandbox.OfSeat().Attach(args[0], args[1]))
		},
	}
}

func (c *cli) probe() *cobra.Command {
	return c.service("probe", func(ctx context.Context) error {
		err := seats.ProbeNetwork(ctx, seats.ClassAddress, seats.DeniedPort)
		if errors.Is(err, seats.ErrNotIsolated) {
			return exitCode(seats.NotIsolatedCode)
		}
		return err
	})
}

func (c *cli) admit() *cobra.Command {
	return &cobra.Command{
		Use:  "admit",
		Args: cobra.NoArgs,
		RunE: c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
			var key protocol.Key
			if err := json.NewDecoder(os.Stdin).Decode(&key); err != nil {
				return err
			}
			return base.Class.Admit(ctx, key)
		}),
	}
}

func (c *cli) screen() *cobra.Command {
	command := &cobra.Command{
		Use:  "screen",
		Args: cobra.NoArgs,
	}
	terminal := command.Flags().String("term", "", "the learner's TERM")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, _ []string) error {
		box := sandbox.OfSeat()
		if box == "" {
			return errors.New("this seat is from an earlier release's manifests; the instructor must run `podschool class deploy` again")
		}
		if err := os.Chdir(box.Home()); err != nil { // An interview's report is saved there.
			return err
		}
		lock, err := member.LockScreen(ctx, a.Home.ScreenLock())
		if err != nil {
			return err
		}
		defer lock.Close()
		if err := os.Setenv("TERM", *terminal); err != nil {
			return err
		}
		return c.TUI(ctx, a, app.StartScreen{Seat: true})
	})
	return command
}
