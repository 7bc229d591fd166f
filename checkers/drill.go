package checkers

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	// drillLimit bounds each wait of a drill on the cluster's own controllers.
	drillLimit = 3 * time.Minute
	// confirmation is how long a workload must look blocked before a drill gives up on it.
	confirmation = 3 * time.Second
	maxSeconds   = 180
)

// A drill disturbs a workload, watches what follows, and puts things back.
// It acts as the grader, so none of it is charged to the learner.
type drill struct {
	Namespace string      `toml:"namespace"`
	Workload  workloadRef `toml:"workload"`
	Do        string      `toml:"do"`
	Seconds   int         `toml:"seconds"`

	// After new pods:
	Lossless  *servicePort  `toml:"lossless"`
	KeepsData bool          `toml:"keeps_data"`
	State     []stateCheck  `toml:"state"`
	Serves    []servesCheck `toml:"serves"`
	Exec      []execCheck   `toml:"exec"`

	// During a fault:
	Pods   int         `toml:"pods"`
	Expect string      `toml:"expect"`
	Of     workloadRef `toml:"of"`

	// Of evictions:
	AtLeast int `toml:"at_least"`
	AtMost  int `toml:"at_most"`

	// Under load:
	To    *servicePort `toml:"to"`
	Reach int          `toml:"reach"`
	Hold  int          `toml:"hold"`
}

const (
	rollOut     = "roll-out"
	replacePods = "replace-pods"
	evict       = "evict"
	load        = "load"
)

// disturbances words each value of do, to go before a workload's name.
var disturbances = map[string]string{
	rollOut: "a rollout of", replacePods: "the loss of every pod of", evict: "evictions from", load: "load on",
	"hang": "a hang in", "unready": "a failing /readyz in", "unhealthy": "an error on every request in",
}

func (d drill) String() string {
	if d.Pods == 1 {
		return disturbances[d.Do] + " one pod of " + d.Workload.in(d.Namespace)
	}
	return disturbances[d.Do] + " " + d.Workload.in(d.Namespace)
}

func (d drill) validate(file *tomlfile.File, path string) {
	file.Require(path+".namespace", d.Namespace)
	d.Workload.validate(file, path+".workload")
	switch {
	case disturbances[d.Do] == "":
		file.Reject(path+".do", "must be one of: "+strings.Join(slices.Sorted(maps.Keys(disturbances)), ", "))
	case d.Do == rollOut || d.Do == replacePods:
		d.validateRenewal(file, path)
	case d.Do == evict:
		d.validateEviction(file, path)
	case d.Do == load:
		d.validateLoad(file, path)
	default:
		d.validateFault(file, path)
	}
}

// allowOnly rejects the keys that belong to another kind of drill.
func (d drill) allowOnly(file *tomlfile.File, path string, keys ...string) {
	given := map[string]bool{
		"seconds": d.Seconds != 0, "lossless": d.Lossless != nil, "keeps_data": d.KeepsData, "state": d.State != nil, "serves": d.Serves != nil,
		"exec": d.Exec != nil, "pods": d.Pods != 0, "expect": d.Expect != "", "of": d.Of != "", "at_least": d.AtLeast != 0, "at_most": d.AtMost != 0,
		"to": d.To != nil, "reach": d.Reach != 0, "hold": d.Hold != 0,
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if given[key] && !slices.Contains(keys, key) {
			file.Reject(path+"."+key, fmt.Sprintf("does not go with %s, which takes: %s", d.Do, strings.Join(keys, ", ")))
		}
	}
}

func requireSeconds(file *tomlfile.File, path string, given, least int) {
	if given < least || given > maxSeconds {
		file.Reject(path, fmt.Sprintf("must be from %d to %d", least, maxSeconds))
	}
}

// run returns nil if the cluster stands the drill. Any error in s.err voids the answer.
func (d drill) run(s *scene) *finding {
	found := d.awaitSteady(s, d.Workload)
	if found == nil && d.Of != "" {
		found = d.awaitSteady(s, d.Of)
	}
	if found != nil || s.err != nil {
		return found
	}
	o, _ := s.getWorkload(d.Namespace, d.Workload)
	switch d.Do {
	case rollOut, replacePods:
		return d.renew(s, o)
	case evict:
		return d.evict(s, o)
	case load:
		return d.load(s, o)
	}
	return d.sendFault(s, o)
}

// awaitSteady waits until a workload has rolled out, and its old pods are gone. It gives up on one that is blocked.
func (d drill) awaitSteady(s *scene, workload workloadRef) (found *finding) {
	expected := workload.in(d.Namespace) + " with all of its pods Ready, and at least one"
	unblocked := time.Now()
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
		if !blocked(causes) && wanted > 0 {
			unblocked = time.Now()
		} else if time.Since(unblocked) > confirmation {
			found = &finding{expected: expected, observed: state, causes: causes}
			return nil
		}
		return fmt.Errorf("%s did not settle: %s", o, state)
	})
	return found
}

// awaitRecovery gives up only on new pods that cannot start: the drill itself may have made old ones fail their probes.
func (d drill) awaitRecovery(s *scene, workload workloadRef, old []object) (found *finding) {
	unblocked := time.Now()
	s.watch(drillLimit, func() error {
		o, ok := s.getWorkload(d.Namespace, workload)
		if !ok || s.countReady(s.podsOf(o)) >= s.wantedPods(o) {
			return nil
		}
		causes := s.diagnosePods(slices.DeleteFunc(s.podsOf(o), func(pod object) bool { return slices.ContainsFunc(old, pod.is) }))
		if !blocked(causes) {
			unblocked = time.Now()
		} else if time.Since(unblocked) > confirmation {
			found = &finding{expected: "new pods of " + o.String() + " in place of those that the drill took", observed: "they do not become Ready", causes: causes}
			return nil
		}
		return fmt.Errorf("%s has not recovered", o)
	})
	return found
}

// watch looks at the cluster anew until try returns nil. Running out of time is the scene's failure.
func (s *scene) watch(limit time.Duration, try func() error) {
	ctx, cancel := await.Within(s.ctx, limit)
	defer cancel()
	s.fail(await.Success(ctx, func() error {
		s.forget()
		if err := try(); err != nil && s.err == nil {
			return errors.Join(err, pause(ctx, roundPause))
		}
		return nil
	}))
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(length):
		return nil
	}
}

// putBack runs also after Ctrl-C or a failure.
func (s *scene) putBack(restore func(s *scene)) {
	ctx, cancel := await.Within(context.WithoutCancel(s.ctx), drillLimit)
	defer cancel()
	after := *s
	after.ctx, after.err = ctx, nil
	after.forget()
	if restore(&after); after.err != nil {
		s.fail(fmt.Errorf("the cluster was not put back after the drill: %w", after.err))
	}
	s.forget()
}
