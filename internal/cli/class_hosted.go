package cli

import (
	"context"
	"encoding/json"
	"os"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
)

// hosted has what runs in a hosted class's pods. Nobody types these.
func (c *cli) hosted() *cobra.Command {
	command := &cobra.Command{Use: "hosted", Hidden: true}
	command.AddCommand(c.service("server", deploy.RunServer), c.service("gateway", deploy.RunGateway), c.admit(), c.screen())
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
