package school

import (
	"context"

	"github.com/podschool/podschool/checkers"
)

// SwitchNode turns a worker of the running lab off or on.
func (s *School) SwitchNode(ctx context.Context, node string, on bool) error {
	r, lab, err := s.current()
	if err != nil {
		return err
	}
	if err := lab.RequireWorker(node); err != nil {
		return Mistake{err}
	}
	if err := s.requireRunning(ctx, r); err != nil {
		return err
	}
	provider := s.provider(r.Cluster)
	dir := s.clusterDir(provider)
	if on {
		err = provider.StartNode(ctx, dir, node)
	} else {
		err = provider.StopNode(ctx, dir, node)
	}
	if err != nil {
		return err
	}
	return checkers.RecordNodePower(dir, node, on)
}
