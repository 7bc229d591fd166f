package school

import (
	"context"

	"github.com/podschool/podschool/labs"
)

// SwitchNode turns a worker of the running lab off or on.
func (s *School) SwitchNode(ctx context.Context, flip labs.Switch, node string) error {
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
	return flip(provider, ctx, s.clusterDir(provider), node)
}
