package cli

import (
	"context"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/session"
)

// prepare is the process of a session.Prewarmer. The TUI holds its stdin, and writes a byte at each key.
func (c *cli) prepare() *cobra.Command {
	command := &cobra.Command{
		Use:    "prepare LAB",
		Hidden: true,
		Args:   cobra.ExactArgs(1),
	}
	idleLimit := command.Flags().Duration("idle", 20*time.Minute, "how long the cluster outlasts the last byte on stdin")
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		lab, err := a.Course.Lab(args[0])
		if err != nil {
			return err
		}
		ctx, cancel := session.WhileKeptAlive(ctx, os.Stdin, *idleLimit)
		defer cancel()
		return a.Session.Prewarm(ctx, lab, say)
	})
	return command
}
