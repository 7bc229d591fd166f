package labs

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/suggest"
)

// A nodeSwitch turns a worker of the cluster in dir on or off. One that is off stays so through a reboot.
type nodeSwitch func(ctx context.Context, provider cluster.Provider, dir, node string, on bool) error

// SwitchNode is the learner's nodeSwitch. The grader learns that it was they who used it.
func SwitchNode(ctx context.Context, provider cluster.Provider, dir, node string, on bool) error {
	began := time.Now()
	if err := setPower(ctx, provider, dir, node, on); err != nil {
		return err
	}
	return diagnose.RecordNodePower(dir, node, on, began)
}

// setPower is the nodeSwitch of a lab's steps.
func setPower(ctx context.Context, provider cluster.Provider, dir, node string, on bool) error {
	if on {
		if err := provider.StartNode(ctx, dir, node); err != nil {
			return err
		}
		return os.RemoveAll(offFile(dir, node))
	}
	if err := provider.StopNode(ctx, dir, node); err != nil {
		return err
	}
	return os.WriteFile(offFile(dir, node), nil, 0o600)
}

func offFile(dir, node string) string { return filepath.Join(dir, "off-"+node) }

func isOff(dir, node string) bool {
	_, err := os.Stat(offFile(dir, node))
	return err == nil
}

// Workers names the nodes that can be stopped and started.
func (l *Lab) Workers() []string {
	var names []string
	for _, node := range blueprint.Nodes(l.workers)[1:] {
		names = append(names, node.Name)
	}
	return names
}

// RequireWorker says why a node cannot be stopped or started, if it cannot.
func (l *Lab) RequireWorker(node string) error {
	switch {
	case l.workers == 0:
		return fmt.Errorf("%s has no workers, and only a worker can be stopped or started", l.ID)
	case node == blueprint.ControlPlane:
		return fmt.Errorf("%s runs the API server and the grader, so it stays on; name a worker, such as %s", node, l.Workers()[0])
	case !slices.Contains(l.Workers(), node):
		return suggest.Unknown("worker", node, l.Workers())
	}
	return nil
}
