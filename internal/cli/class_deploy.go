package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/look"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/school"
)

// targetFlags are the only way in which podschool comes to a cluster that it did not make.
type targetFlags struct{ kubeconfig, context, namespace string }

func (f *targetFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.kubeconfig, "kubeconfig", "", "the cluster's kubeconfig")
	command.Flags().StringVar(&f.context, "context", "", "a context of that file, or else of your own kubeconfig")
	command.Flags().StringVarP(&f.namespace, "namespace", "n", "", "the class's own namespace (default: that of this home's class, or podschool)")
}

// find asks the cluster only where the home's class is, and only if --namespace does not say.
func (f *targetFlags) find(ctx context.Context, home *school.Home) (*deploy.Target, error) {
	earlier, err := deploy.LastPlan(home.ClassDir())
	if err != nil {
		return nil, school.Mistake{Err: err}
	}
	target, err := deploy.NewTarget(f.kubeconfig, f.context, cmp.Or(f.namespace, earlier.Namespace))
	if err != nil {
		return nil, school.Mistake{Err: err}
	}
	if f.namespace != "" {
		return target, nil
	}
	return target, target.FindNamespace(ctx, home.ClassDir())
}

// aim names the target before anything in it is changed.
func (f *targetFlags) aim(ctx context.Context, home *school.Home, action string) (target *deploy.Target, exists bool, err error) {
	target, err = f.find(ctx, home)
	if err != nil {
		return nil, false, err
	}
	fmt.Fprintln(os.Stderr, action, plain.Line(target.String())+".")
	exists, err = target.Exists(ctx)
	if errors.Is(err, deploy.ErrForeign) {
		err = school.Mistake{Err: err}
	}
	return target, exists, err
}

// deployFlags are what one deploy changes.
type deployFlags struct {
	targetFlags
	values deploy.Plan
	given  []string // the names of the flags on the command line
}

func (a *app) deploy() *cobra.Command {
	command := &cobra.Command{
		Use: "deploy", Short: "Host a class on your cluster, for learners who have only ssh", Args: cobra.NoArgs,
		Long: "Deploy installs the class server and an ssh gateway, which gives each learner a pod of their own.\n" +
			"Run it again to change or upgrade the class: each flag that you leave out keeps its value, so the defaults are those of a first deploy.\n" +
			"The instructor's other commands work from the same home.",
		Example: "  podschool class deploy --context training --image registry.example.com/podschool:1 --seats 40\n  podschool class deploy --context training --seats 60\n  podschool class deploy --print --address class.example.com > class.yaml",
	}
	var f deployFlags
	f.addTo(command)
	flags := command.Flags()
	flags.StringVar(&f.values.Image, "image", deploy.Defaults.Image, "podschool's image, from 'make image'")
	flags.StringVar(&f.values.Name, "name", "", "the class's name")
	flags.IntVar(&f.values.Seats, "seats", deploy.Defaults.Seats, "how many may join")
	flags.DurationVar(&f.values.Idle, "idle", deploy.Defaults.Idle, "how long a seat runs on with no key pressed")
	flags.StringVar(&f.values.StorageClass, "storage-class", "", "of new volumes; '' for the cluster's default")
	flags.BoolVar(&f.values.NodePort, "node-port", false, "open ports on the nodes; --node-port=false for a load balancer")
	flags.StringVar(&f.values.Address, "address", "", "the host that learners reach; '' for the load balancer's, or a node's")
	flags.IntVar(&f.values.SSHPort, "ssh-port", 0, "for learners; 0 for 22, or 30022 on the nodes")
	flags.IntVar(&f.values.HTTPSPort, "https-port", 0, "for your own commands; 0 for 7443, or 30443 on the nodes")
	printOnly := flags.Bool("print", false, "write the manifests, and change no cluster")
	command.RunE = a.inHome(func(ctx context.Context, home *school.Home, _ []string) error {
		f.values.Namespace = f.namespace
		f.given = givenFlags(command)
		if err := f.check(home); err != nil {
			return school.Mistake{Err: err}
		}
		if *printOnly {
			return f.print(ctx, home)
		}
		return f.deploy(ctx, home)
	})
	return command
}

func givenFlags(command *cobra.Command) (names []string) {
	command.Flags().Visit(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	return names
}

// check finds what is wrong before any cluster is asked.
func (f *deployFlags) check(home *school.Home) error {
	if server.HasResults(home.ClassDir()) {
		return deploy.ErrServed
	}
	earlier, err := deploy.LastPlan(home.ClassDir())
	if err != nil {
		return err
	}
	earlier.Image = deploy.Defaults.Image // The cluster may know what the home does not.
	_, err = earlier.With(f.values, f.given).Validated()
	return err
}

// over lays the flags over the earlier plan, and says what results.
func (f *deployFlags) over(earlier deploy.Plan) (deploy.Plan, error) {
	plan := earlier.With(f.values, f.given)
	if plan.Image == "" {
		return plan, school.Mistake{Err: errors.New("an earlier podschool kept no record of this class's flags, and they must not be reset; " +
			"name a cluster that runs the class with --context, or give --image and all the class's other flags, this once")}
	}
	plan, err := plan.Validated()
	if err != nil {
		return plan, school.Mistake{Err: err}
	}
	if earlier.Image == "" {
		warn("An earlier podschool kept no record of this class's flags. Check the settings below: one that you left out may have taken its default.")
	}
	say("Settings: " + plan.String())
	if len(plan.Quota) > 0 {
		say(fmt.Sprint("The quota keeps the limits that were changed by hand: ", slices.Sorted(maps.Keys(plan.Quota))))
	}
	return plan, nil
}

func (f *deployFlags) planFor(ctx context.Context, home *school.Home, action string) (*deploy.Target, deploy.Plan, error) {
	if err := deploy.AdoptPending(ctx, home.ClassDir()); err != nil {
		return nil, deploy.Plan{}, err
	}
	target, _, err := f.aim(ctx, home, action)
	if err != nil {
		return nil, deploy.Plan{}, err
	}
	earlier, err := target.CurrentPlan(ctx, home.ClassDir())
	if err != nil {
		return nil, deploy.Plan{}, err
	}
	plan, err := f.over(earlier)
	return target, plan, err
}

func (f *deployFlags) deploy(ctx context.Context, home *school.Home) error {
	target, plan, err := f.planFor(ctx, home, "Deploying to")
	if err != nil {
		return err
	}
	entrance, err := target.Deploy(ctx, home.ClassDir(), plan, say)
	if err != nil {
		return err
	}
	return errors.Join(forgetReport(home), show(invitation(entrance), nextSteps(
		step{"podschool class assign", "sets chapters and labs"}, step{"podschool class board ", "shows who is stuck, and on what"},
	)))
}

// manifests go by the cluster if one is named and can be read. Those who print often lack the permissions for that.
func (f *deployFlags) manifests(ctx context.Context, home *school.Home) ([]byte, deploy.ConnectionInfo, error) {
	if f.kubeconfig != "" || f.context != "" {
		target, plan, err := f.planFor(ctx, home, "Reading the settings from")
		if err == nil {
			return target.Manifests(ctx, home.ClassDir(), plan, say)
		}
		if errors.As(err, new(school.Mistake)) || ctx.Err() != nil {
			return nil, deploy.ConnectionInfo{}, err
		}
		say(fmt.Sprintf("Going by this home's record, and not by the cluster: %v", err))
	}
	earlier, err := deploy.LastPlan(home.ClassDir())
	if err != nil {
		return nil, deploy.ConnectionInfo{}, err
	}
	plan, err := f.over(earlier)
	if err != nil {
		return nil, deploy.ConnectionInfo{}, err
	}
	return deploy.Manifests(home.ClassDir(), plan)
}

func (f *deployFlags) print(ctx context.Context, home *school.Home) error {
	text, entrance, err := f.manifests(ctx, home)
	if err != nil {
		return school.Mistake{Err: err}
	}
	_, err = os.Stdout.Write(text)
	say("The manifests hold the class's private keys, so keep them out of a repository")
	if entrance.SSH == "" {
		say("Once the Service entrance has an address, run this again with --address, to get the join code")
	} else {
		tell(invitation(entrance))
	}
	return err
}

func invitation(e deploy.ConnectionInfo) string {
	return fmt.Sprintf("Learners run    %s\nThe join code   %s\nThe host's key  %s", look.Accent.Render(plain.Line(e.SSH)), look.Accent.Render(e.Code().Short()), e.Fingerprint)
}
