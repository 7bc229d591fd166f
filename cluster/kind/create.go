package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	kindcluster "sigs.k8s.io/kind/pkg/cluster"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

// createTimeout bounds the creation of a cluster, not counting downloads.
const createTimeout = 8 * time.Minute

// Create creates a cluster. Its error names the step that failed, and the likely cause.
func (p provider) Create(ctx context.Context, spec cluster.Spec) error {
	var current atomic.Pointer[string] // kind reports its steps from another goroutine
	current.Store(new("Looking for the engine"))
	report := spec.Progress
	spec.Progress = func(step string) {
		current.Store(&step)
		report(step)
	}
	err := p.create(ctx, spec)
	if err == nil {
		return nil
	}
	if _, refused := errors.AsType[InputError](err); refused {
		return err
	}
	_, explained := errors.AsType[problem](err)
	err = fmt.Errorf("in the step %q: %w", *current.Load(), withReason(err))
	if explained || ctx.Err() != nil {
		return err
	}
	return p.explain(ctx, err)
}

// creation holds the state of one cluster that is being created.
type creation struct {
	cluster.Spec
	name      string
	engine    engine
	machine   machine
	nodeImage string  // as the engine knows it
	images    []image // a pack's own
	app       string  // the course app's path
}

// create fetches everything before it creates a node, so that a missing image fails early.
func (p provider) create(ctx context.Context, spec cluster.Spec) error {
	b := creation{Spec: spec, name: clusterName(spec.Dir)}
	var err error
	b.images, err = parseImages(spec.Images...)
	if err != nil {
		return err
	}
	b.engine, b.machine, err = findEngine(ctx)
	if err != nil {
		return err
	}
	b.app, err = p.courseApp(ctx, b.machine.arch, spec.Progress)
	if err != nil {
		return err
	}
	if err := b.download(ctx, p.NodeImage); err != nil {
		return err
	}
	// kind pulls the image again unless it is given the exact name under which the engine has it.
	b.nodeImage, _, err = b.engine.locate(ctx, p.NodeImage)
	if err != nil {
		return err
	}
	return b.run(ctx)
}

func (b creation) download(ctx context.Context, nodeImage string) error {
	if err := b.engine.pullIfMissing(ctx, nodeImage, nodeImageLabel, b.Progress); err != nil {
		return fmt.Errorf("the node image cannot be had: %w", err)
	}
	if b.Metrics {
		if err := b.engine.pullIfMissing(ctx, metricsImage, "metrics-server's image", b.Progress); err != nil {
			return fmt.Errorf("metrics-server's image cannot be had: %w", err)
		}
	}
	return b.engine.fetch(ctx, b.images, b.machine.arch, b.Progress)
}

func (b creation) run(ctx context.Context) error {
	ctx, cancel := await.Within(ctx, createTimeout)
	defer cancel()
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	go func() {
		err := watchEngine(ctx, func(ctx context.Context) error {
			_, err := b.engine.nodes(ctx, b.name)
			return err
		})
		if err != nil {
			abort(b.engine.unresponsive(err))
		}
	}()
	for _, step := range []func(context.Context) error{b.removeLeftovers, b.createNodes, b.connect, b.installAddons} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (b creation) removeLeftovers(ctx context.Context) error {
	b.Progress("Clearing the way")
	if err := os.MkdirAll(b.Dir, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(engineFile(b.Dir), []byte(b.engine), 0o600); err != nil {
		return err
	}
	// A home that was deleted by hand leaves its containers behind.
	return b.engine.removeNodes(ctx, b.name)
}

func (b creation) adminKubeconfig() string { return filepath.Join(b.Dir, "kind.kubeconfig") }

func (b creation) createNodes(ctx context.Context) error {
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	// kind has no hook between starting the containers and running kubeadm, but it calls its logger synchronously.
	onStep := func(step string) {
		if ctx.Err() != nil {
			return
		}
		b.Progress(step)
		if step != stepBeforeKubeadm {
			return
		}
		if err := b.writeNodeFiles(ctx); err != nil {
			abort(err)
		}
	}
	kind := kindcluster.NewProvider(b.engine.kindOption(), kindcluster.ProviderWithLogger(stepLogger{onStep: onStep}))
	return b.abortable(ctx, func() error {
		return kind.Create(b.name,
			kindcluster.CreateWithV1Alpha4Config(clusterConfig(b.Spec, b.machine)),
			kindcluster.CreateWithNodeImage(b.nodeImage),
			kindcluster.CreateWithRetain(true), // Delete cleans up, with a deadline.
			kindcluster.CreateWithKubeconfigPath(b.adminKubeconfig()))
	})
}

// installAddons installs the add-ons and the images, and waits until the cluster is ready for a lab.
func (b creation) installAddons(ctx context.Context) error {
	b.Progress("Setting up the add-ons")
	client, _, err := blueprint.Connect(cluster.GraderKubeconfig(b.Dir))
	if err != nil {
		return err
	}
	// The add-ons come first, so that they start while the images load.
	if err := configureAddons(ctx, client); err != nil {
		return err
	}
	if b.Metrics {
		b.Progress("Installing metrics-server")
		if err := installMetrics(ctx, b.engine, controlPlaneContainer(b.Dir), b.machine.arch); err != nil {
			return err
		}
	}
	// A pack's images are loaded before the course's, so that they cannot replace any of those.
	if err := b.engine.copyToNodes(ctx, b.name, b.images, b.machine.arch, b.Progress); err != nil {
		return err
	}
	b.Progress("Loading the course's images")
	kind := kindcluster.NewProvider(b.engine.kindOption())
	if err := b.abortable(ctx, func() error { return loadImages(kind, b.name, b.app, b.machine.arch) }); err != nil {
		return err
	}
	if err := blueprint.Finish(ctx, b.Spec); err != nil {
		return err
	}
	b.Progress("Waiting for the cluster's DNS")
	if err := awaitDNS(ctx, client); err != nil {
		return err
	}
	if !b.Metrics {
		return nil
	}
	b.Progress("Waiting for the metrics API")
	return awaitMetrics(ctx, client, 1+b.Workers)
}
