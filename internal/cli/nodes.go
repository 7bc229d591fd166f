package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/labs"
)

func (c *cli) node() *cobra.Command {
	command := &cobra.Command{
		Use:     "node",
		Short:   "Stop or start a worker of the running lab",
		Args:    cobra.NoArgs,
		Example: "  podschool node stop worker-1\n  podschool node start worker-1",
		RunE:    func(*cobra.Command, []string) error { return errors.New("say `node stop NODE` or `node start NODE`") },
	}
	command.AddCommand(
		c.nodeSwitch("stop", "Cut a worker's power", "is off. Kubernetes takes about a minute to notice."),
		c.nodeSwitch("start", "Boot a stopped worker", "is on, and will soon be Ready."),
	)
	return command
}

func (c *cli) nodeSwitch(verb, short, outcome string) *cobra.Command {
	return &cobra.Command{
		Use:               verb + " NODE",
		Short:             short,
		Example:           fmt.Sprintf("  podschool node %s worker-1", verb),
		Args:              oneName("worker", "kubectl get nodes"),
		ValidArgsFunction: c.completeFromLab((*labs.Lab).Workers),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			if err := a.Session.SetNodePower(ctx, args[0], verb == "start"); err != nil {
				return err
			}
			return show(args[0]+" "+outcome, "To watch: `podschool kubectl get nodes --watch`.")
		}),
	}
}
