package labs

import (
	"context"
	"fmt"
	"slices"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/suggest"
)

// A Switch turns a node off or on. It is StopNode or StartNode of cluster.Provider.
type Switch func(provider cluster.Provider, ctx context.Context, dir, node string) error

var switches = map[string]Switch{"stop": cluster.Provider.StopNode, "start": cluster.Provider.StartNode}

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
