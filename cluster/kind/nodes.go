package kind

import (
	"context"
	"strings"

	"github.com/podschool/podschool/internal/await"
)

func (provider) StopNode(ctx context.Context, dir, node string) error {
	return runOnNode(ctx, dir, node, "stop", "-t", "0")
}

func (provider) StartNode(ctx context.Context, dir, node string) error {
	return runOnNode(ctx, dir, node, "start")
}

func runOnNode(ctx context.Context, dir, node string, args ...string) error {
	ctx, cancel := await.Within(ctx, removeLimit)
	defer cancel()
	engine, err := engineOf(dir)
	if err != nil {
		return err
	}
	// kind calls them worker, worker2 and worker3.
	container := clusterName(dir) + "-" + strings.TrimSuffix(strings.ReplaceAll(node, "-", ""), "1")
	_, err = engine.run(ctx, append(args, container)...)
	return err
}
