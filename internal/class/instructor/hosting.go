package instructor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/podschool/podschool/internal/class/hosted/deploy"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/usererr"
)

// Hosting deploys and removes a hosted class. Its flags are the only way in which podschool comes to a cluster that it did not create.
type Hosting struct {
	Dir        string // of the class, in the home
	Kubeconfig string
	Context    string
	Namespace  string
	Existing   bool // an administrator made the namespace

	// Changes has a deploy's settings, of which only those count whose flags are in Given.
	Changes deploy.Plan
	Given   []string

	Say      func(step string)
	Warn     func(warning string)
	Announce func(line string) // names the cluster, before anything in it is changed
}

// Target finds the cluster and the namespace, announces them after action, and reports whether the namespace exists.
func (h Hosting) Target(ctx context.Context, action string) (*deploy.Target, bool, error) {
	last, err := deploy.LastPlan(h.Dir)
	if err != nil {
		return nil, false, usererr.Wrap(err)
	}
	target, err := deploy.NewTarget(h.Kubeconfig, h.Context, cmp.Or(h.Namespace, last.Namespace))
	if err != nil {
		return nil, false, usererr.Wrap(err)
	}
	target.Guest = h.Existing
	if h.Namespace == "" {
		if err := target.FindNamespace(ctx, h.Dir); err != nil {
			return nil, false, err
		}
	}
	h.Announce(action + " " + target.String() + ".")
	exists, err := target.Exists(ctx)
	if errors.Is(err, deploy.ErrForeign) {
		return nil, false, usererr.Wrap(err)
	}
	return target, exists, err
}

// Validate finds what is wrong with a deploy before any cluster is asked.
func (h Hosting) Validate() error {
	if server.HasResults(h.Dir) {
		return usererr.Wrap(deploy.ErrServed)
	}
	last, err := deploy.LastPlan(h.Dir)
	if err != nil {
		return usererr.Wrap(err)
	}
	last.Image = deploy.Defaults.Image // The cluster may know what the home does not.
	_, err = last.With(h.Changes, h.Given).Validated()
	return usererr.Wrap(err)
}

// Deploy installs the class, or changes it.
func (h Hosting) Deploy(ctx context.Context) (deploy.ConnectionInfo, error) {
	target, plan, err := h.planFromCluster(ctx, "Deploying to")
	if err != nil {
		return deploy.ConnectionInfo{}, err
	}
	info, err := target.Deploy(ctx, h.Dir, plan, h.Say)
	if err != nil {
		return deploy.ConnectionInfo{}, err
	}
	return info, os.RemoveAll(savedReportFile(h.Dir))
}

// Manifests changes no cluster. It takes the settings from the cluster if one is named and can be read.
// Those who print the manifests often lack the permissions for that.
func (h Hosting) Manifests(ctx context.Context) ([]byte, deploy.ConnectionInfo, error) {
	if h.Kubeconfig != "" || h.Context != "" {
		target, plan, err := h.planFromCluster(ctx, "Reading the settings from")
		if err == nil {
			return target.Manifests(ctx, h.Dir, plan, h.Say)
		}
		if usererr.Is(err) || ctx.Err() != nil {
			return nil, deploy.ConnectionInfo{}, err
		}
		h.Say(fmt.Sprintf("Going by this home's record, and not by the cluster: %v", err))
	}
	last, err := deploy.LastPlan(h.Dir)
	if err != nil {
		return nil, deploy.ConnectionInfo{}, err
	}
	plan, err := h.applyChanges(last)
	if err != nil {
		return nil, deploy.ConnectionInfo{}, err
	}
	return deploy.Manifests(h.Dir, plan)
}

func (h Hosting) planFromCluster(ctx context.Context, action string) (*deploy.Target, deploy.Plan, error) {
	if err := deploy.AdoptPending(ctx, h.Dir); err != nil {
		return nil, deploy.Plan{}, err
	}
	target, exists, err := h.Target(ctx, action)
	if err != nil {
		return nil, deploy.Plan{}, err
	}
	if err := target.RequireFreeNames(ctx); err != nil {
		return nil, deploy.Plan{}, usererr.Wrap(err)
	}
	current, err := target.CurrentPlan(ctx, h.Dir)
	if err != nil {
		return nil, deploy.Plan{}, err
	}
	plan, err := h.applyChanges(current)
	if err != nil {
		return nil, plan, err
	}
	if err := target.RequireNamespace(plan, exists); err != nil {
		return nil, plan, usererr.Wrap(err)
	}
	h.sayChanges(target, current, plan)
	return target, plan, nil
}

func (h Hosting) sayChanges(target *deploy.Target, current, plan deploy.Plan) {
	changes := plan.ChangesFrom(current)
	switch {
	case !target.HasClass:
		h.Say("The class is new there")
	case len(changes) == 0:
		h.Say("No setting changes")
	default:
		for _, change := range changes {
			h.Say("Changes " + change)
		}
	}
}

// Preview says what Deploy would change.
func (h Hosting) Preview(ctx context.Context) error {
	_, _, err := h.planFromCluster(ctx, "Comparing with")
	return err
}

// applyChanges lays the flags over the earlier plan, and says what results.
func (h Hosting) applyChanges(earlier deploy.Plan) (deploy.Plan, error) {
	plan := earlier.With(h.Changes, h.Given)
	if plan.Image == "" {
		return plan, usererr.Errorf("an earlier podschool kept no record of this class's flags, and they must not be reset; " +
			"name a cluster that runs the class with --context, or give --image and all the class's other flags, this once")
	}
	if !plan.Sandboxed {
		return plan, usererr.Errorf("this class has the image %s of an earlier podschool, which cannot run this one's seats; build one with `make image`, and give it as --image", plan.Image)
	}
	plan, err := plan.Validated()
	if err != nil {
		return plan, usererr.Wrap(err)
	}
	if earlier.Image == "" {
		h.Warn("An earlier podschool kept no record of this class's flags. Check the settings below: one that you left out may have taken its default.")
	}
	h.Say("Settings: " + plan.String())
	if len(plan.Quota) > 0 {
		h.Say(fmt.Sprint("The quota keeps the limits that were changed by hand: ", slices.Sorted(maps.Keys(plan.Quota))))
	}
	return plan, nil
}

// Remove leaves only the namespace, with the volumes and the keys. It reports whether the results were saved in this home.
func (h Hosting) Remove(ctx context.Context, target *deploy.Target) (bool, error) {
	if err := target.RecordPlan(ctx, h.Dir); err != nil {
		return false, err
	}
	h.Say("Stopping the seats")
	if err := target.StopSeats(ctx); err != nil {
		return false, err
	}
	saved := false
	if target.BelongsTo(ctx, h.Dir) {
		err := saveReport(ctx, h.Dir, h.Say)
		saved = err == nil
	}
	h.Say("Removing the server and the gateway")
	return saved, target.Remove(ctx)
}

// Purge deletes the class from the cluster, and from this home if it is this home's.
func (h Hosting) Purge(ctx context.Context, target *deploy.Target) error {
	own := target.BelongsTo(ctx, h.Dir)
	if err := target.Purge(ctx); err != nil {
		return err
	}
	if !own {
		return nil
	}
	return os.RemoveAll(h.Dir)
}
