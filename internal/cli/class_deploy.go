package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/instructor"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/internal/usererr"
)

// hostingFlags adds the flags that name a cluster.
func hostingFlags(command *cobra.Command) *instructor.Hosting {
	hosting := &instructor.Hosting{
		Say:      say,
		Warn:     warn,
		Announce: func(line string) { fmt.Fprintln(os.Stderr, plain.Line(line)) },
	}
	flags := command.Flags()
	flags.StringVar(&hosting.Kubeconfig, "kubeconfig", "", "the cluster's kubeconfig")
	flags.StringVar(&hosting.Context, "context", "", "a context of that file, or else of your own kubeconfig")
	flags.StringVarP(&hosting.Namespace, "namespace", "n", "", "the class's own namespace (default: that of this home's class, or podschool)")
	flags.BoolVar(&hosting.Existing, "existing-namespace", false, "an administrator made the namespace; touch only podschool's objects in it")
	return hosting
}

func (c *cli) deploy() *cobra.Command {
	command := &cobra.Command{
		Use:   "deploy",
		Short: "Host a class on your cluster, for learners who have only ssh",
		Args:  cobra.NoArgs,
		Long: "Deploy installs the class server and an ssh gateway, which gives each learner a pod of their own.\n" +
			"Run it again to change or upgrade the class: each flag that you leave out keeps its value, so the defaults are those of a first deploy.\n" +
			"The instructor's other commands work from the same home.",
		Example: "  podschool class deploy --context training --image registry.example.com/podschool:1 --seats 40\n  podschool class deploy --context training --seats 60\n  podschool class deploy --print --address class.example.com > class.yaml",
	}
	hosting := hostingFlags(command)
	changes := &hosting.Changes
	flags := command.Flags()
	flags.StringVar(&changes.Image, "image", deploy.Defaults.Image, "podschool's image, from 'make image'")
	flags.StringVar(&changes.Name, "name", "", "the class's name")
	flags.IntVar(&changes.Seats, "seats", deploy.Defaults.Seats, "how many may join")
	flags.DurationVar(&changes.Idle, "idle", deploy.Defaults.Idle, "how long a seat runs on with no key pressed")
	flags.StringVar(&changes.StorageClass, "storage-class", "", "of new volumes; '' for the cluster's default")
	flags.BoolVar(&changes.NodePort, "node-port", false, "open ports on the nodes; --node-port=false for a load balancer")
	flags.StringVar(&changes.Address, "address", "", "the host that learners reach; '' for the load balancer's, or a node's")
	flags.IntVar(&changes.SSHPort, "ssh-port", 0, "for learners; 0 for 22, or 30022 on the nodes")
	flags.IntVar(&changes.HTTPSPort, "https-port", 0, "for your own commands; 0 for 7443, or 30443 on the nodes")
	flags.Func("service-type", "the `TYPE` of the Service that learners reach: LoadBalancer, NodePort or ClusterIP", changes.SetServiceType)
	flags.StringArrayVar(&changes.ServiceAnnotations, "service-annotation", nil, "`KEY=VALUE` on that Service, as for an internal load balancer; repeat it for more")
	flags.StringVar(&changes.PullSecret, "pull-secret", "", "a Secret in the namespace, for the image's registry")
	flags.StringSliceVar(&changes.NodeSelector, "node-selector", nil, "`KEY=VALUE` labels of the nodes for the class's pods")
	flags.StringSliceVar(&changes.Tolerations, "toleration", nil, "taints that they tolerate, as `KEY[=VALUE][:EFFECT]`")
	flags.StringVar(&changes.SeatRequests, "seat-requests", "", "what a seat requests; '' for cpu=200m,memory=640Mi")
	flags.StringVar(&changes.SeatLimits, "seat-limits", "", "what it is limited to; '' for cpu=2,memory=1536Mi")
	flags.BoolVar(&changes.AllowUnenforced, "allow-unenforced-policies", false, "let learners in though the cluster does not enforce NetworkPolicies")
	dryRun := flags.Bool("dry-run", false, "show what would change, and change nothing")
	printOnly := flags.Bool("print", false, "write the manifests, and change no cluster")
	command.MarkFlagsMutuallyExclusive("node-port", "service-type")
	command.MarkFlagsMutuallyExclusive("dry-run", "print")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, _ []string) error {
		hosting.Dir = base.Home.ClassDir()
		hosting.Changes.Namespace = hosting.Namespace
		hosting.Changes.ExistingNamespace = hosting.Existing
		hosting.Given = givenFlags(command)
		if err := hosting.Validate(); err != nil {
			return err
		}
		if *printOnly {
			return printManifests(ctx, hosting)
		}
		if *dryRun {
			return hosting.Preview(ctx)
		}
		info, err := hosting.Deploy(ctx)
		if err != nil {
			return err
		}
		return show(connectionText(info), instructorsNextSteps())
	})
	return command
}

func printManifests(ctx context.Context, hosting *instructor.Hosting) error {
	manifests, info, err := hosting.Manifests(ctx)
	if err != nil {
		return usererr.Wrap(err)
	}
	if _, err := os.Stdout.Write(manifests); err != nil {
		return err
	}
	say("The manifests hold the class's private keys, so keep them out of a repository")
	if info.SSH == "" {
		say("Once the Service entrance has an address, run this again with --address, to get the join code")
	} else {
		tell(connectionText(info))
	}
	return nil
}

func connectionText(info deploy.ConnectionInfo) string {
	ssh := theme.Accent.Render(plain.Line(info.SSH))
	code := theme.Accent.Render(info.Code().Short())
	return fmt.Sprintf("Learners run    %s\nThe join code   %s\nThe host's key  %s", ssh, code, info.Fingerprint)
}
