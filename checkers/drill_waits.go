package checkers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/await"
)

const (
	// drillLimit bounds each wait of a drill on the cluster's own controllers.
	drillLimit = 3 * time.Minute
	// confirmation is how long a workload must look blocked before a drill gives up on it.
	confirmation = 3 * time.Second
	// watchTick is for what no watch shows: the time, and the replies to requests.
	watchTick = time.Second
)

var errDrillGoesOn = errors.New("the drill did not end")

// A blockage tells a state that lasts from one that a look happened to catch.
type blockage struct{ since time.Time }

func (b *blockage) lasts(blockedNow bool) bool {
	if !blockedNow || b.since.IsZero() {
		b.since = time.Now()
	}
	return time.Since(b.since) > confirmation
}

// awaitSteady waits until a workload has rolled out, and its old pods are gone. It gives up on one that is blocked.
func (d drill) awaitSteady(s *scene, workload workloadRef) (found *finding) {
	expected := workload.in(d.Namespace) + " with all of its pods Ready, and at least one"
	var block blockage
	s.watch(drillLimit, func() error {
		o, ok := s.getWorkload(d.Namespace, workload)
		if !ok {
			found = s.missingWorkload(d.Namespace, workload, expected)
			return nil
		}
		own, wanted := s.podsOf(o), s.wantedPods(o)
		ready := s.countReady(own)
		if rolledOut(o) && ready == wanted && len(own) == wanted && wanted > 0 {
			return nil
		}
		causes, state := s.diagnose(o), fmt.Sprintf("it wants %d, and has %d, of which %d are Ready", wanted, len(own), ready)
		for _, pod := range own {
			causes = append(causes, heldByFinalizer(pod)...)
		}
		if block.lasts(blocked(causes) || wanted == 0) || s.hasStalled() {
			found = &finding{expected: expected, observed: state, causes: causes}
			return nil
		}
		return fmt.Errorf("%s did not settle: %s", o, state)
	})
	return found
}

// awaitRecovery gives up only on new pods that cannot start: the drill itself may have made old ones fail their probes.
func (d drill) awaitRecovery(s *scene, workload workloadRef, old []podRef) (found *finding) {
	var block blockage
	s.watch(drillLimit, func() error {
		o, ok := s.getWorkload(d.Namespace, workload)
		if !ok || s.countReady(s.podsOf(o)) >= s.wantedPods(o) {
			return nil
		}
		causes := s.diagnosePods(slices.DeleteFunc(s.podsOf(o), func(pod object) bool { return slices.Contains(old, podRefOf(pod)) }))
		if block.lasts(blocked(causes)) || s.hasStalled() {
			found = &finding{expected: "new pods of " + o.String() + " in place of those that the drill took", observed: "they do not become Ready", causes: causes}
			return nil
		}
		return fmt.Errorf("%s has not recovered", o)
	})
	return found
}

// hasStalled is true if nothing has moved for a long time in a cluster that the learner has damaged.
func (s *scene) hasStalled() bool {
	return s.recording.idle() > stuckAfter && len(s.damage()) > 0
}

// watch calls try after each change in the drill's namespace, until it returns nil. Running out of time is the scene's failure.
func (s *scene) watch(limit time.Duration, try func() error) {
	ctx, cancel := await.Within(s.ctx, limit)
	defer cancel()
	for {
		s.forget()
		err := try()
		if err == nil || s.err != nil {
			return
		}
		select {
		case <-ctx.Done():
			s.fail(fmt.Errorf("%w: %w", context.Cause(ctx), err))
			return
		case <-s.recording.changed:
		case <-time.After(watchTick):
		}
	}
}
