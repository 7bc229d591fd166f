package cli

import (
	"context"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/plain"
)

// These functions open what a command needs, and return its RunE.

type runE = func(*cobra.Command, []string) error

type appFunc func(ctx context.Context, a *app.App, args []string) error

// withBase is for a command that must work whatever is wrong with the config or the progress file.
func (c *cli) withBase(run func(ctx context.Context, base *app.Base, args []string) error) runE {
	return func(command *cobra.Command, args []string) error {
		c.parsed = true
		base, err := app.OpenBase(c.Embedded)
		if err != nil {
			return err
		}
		return run(command.Context(), base, args)
	}
}

func (c *cli) withApp(run appFunc) runE {
	return c.withBase(func(ctx context.Context, base *app.Base, args []string) error {
		return c.runApp(ctx, base, args, run)
	})
}

// withSyncedApp first fetches the packs that the class has just handed out. It is for a command that names or lists chapters and labs.
func (c *cli) withSyncedApp(run appFunc) runE {
	return c.withBase(func(ctx context.Context, base *app.Base, args []string) error {
		var wanted string
		if len(args) > 0 {
			wanted, _, _ = strings.Cut(args[0], "/") // A chapter may come with a section.
		}
		err := base.Class.SyncPacks(ctx, wanted)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			warn("Your class may have packs that are not here yet: " + plain.Text(err.Error()))
		}
		return c.runApp(ctx, base, args, run)
	})
}

// asInstructor also connects to the server of this home's class.
func (c *cli) asInstructor(run func(ctx context.Context, a *app.App, client *protocol.Client, args []string) error) runE {
	return c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		return instructor.WithClient(a.Home.ClassDir(), func(client *protocol.Client) error {
			return run(ctx, a, client, args)
		})
	})
}

func (c *cli) runApp(ctx context.Context, base *app.Base, args []string, run appFunc) error {
	klog.SetLogger(logr.Discard()) // client-go would print each request that is cut short, among podschool's own messages.
	catalogue, err := course.Load(c.Content)
	if err != nil {
		return err
	}
	a, err := app.Open(ctx, base, catalogue)
	if err != nil {
		return err
	}
	defer a.Progress.Close()
	return run(ctx, a, args)
}
