package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/nodeshell"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

func (c *cli) node() *cobra.Command {
	command := &cobra.Command{
		Use:     "node",
		Short:   "Stop or start a worker of the running lab, or open a shell on a node",
		Args:    cobra.NoArgs,
		Example: "  podschool node stop worker-1\n  podschool node start worker-1\n  podschool node shell control-plane",
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say `node stop NODE`, `node start NODE` or `node shell NODE`")
		},
	}
	command.AddCommand(
		c.nodeSwitch("stop", "Cut a worker's power", "is off. Kubernetes takes about a minute to notice."),
		c.nodeSwitch("start", "Boot a stopped worker", "is on, and will soon be Ready."),
		c.nodeShell(),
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

func (c *cli) nodeShell() *cobra.Command {
	command := &cobra.Command{
		Use:   "shell NODE [-- COMMAND...]",
		Short: "Open a root shell on a node, on kind",
		Long: `Shell opens bash on a node, with systemctl, journalctl and crictl. The control plane also has kubectl, etcdctl,
etcdutl, and its static pods in /etc/kubernetes/manifests. There, vi, vim and nano open a file in your own editor.
With a command, it runs that instead, and ends with its exit code.`,
		Example:           "  podschool node shell worker-1\n  podschool node shell worker-1 -- journalctl -u kubelet -n 20",
		ValidArgsFunction: c.completeFromLab((*labs.Lab).Nodes),
		Args: func(command *cobra.Command, args []string) error {
			dash := command.ArgsLenAtDash()
			if dash != 1 && (dash >= 0 || len(args) != 1) {
				return errors.New("name one node, and put -- before a command, as in `node shell worker-1 -- crictl ps`")
			}
			return nil
		},
	}
	command.RunE = c.withApp(func(ctx context.Context, a *app.App, args []string) error {
		node, err := a.Session.Node(ctx, args[0])
		if err != nil {
			return err
		}
		// A node does not look at the certificate that keeps a late change out of an exam's cluster.
		if deadline, runs := a.Session.ExamDeadline(); runs {
			var cancel context.CancelFunc
			ctx, cancel = context.WithDeadline(ctx, deadline)
			defer cancel()
		}
		code, err := runOnNode(ctx, node, args[1:])
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return session.ErrTimeIsUp
		}
		if errors.Is(err, cluster.ErrNoRealNodes) {
			return usererr.Wrap(err)
		}
		return asExit(code, err)
	})
	return command
}

func runOnNode(ctx context.Context, node cluster.Node, args []string) (int, error) {
	if len(args) == 0 {
		args = []string{"bash"}
	}
	if interactive() {
		return nodeshell.RunOnTerminal(ctx, node, args)
	}
	return nodeshell.Run(ctx, node, nodeshell.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, args)
}
