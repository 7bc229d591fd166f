package checkers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	// drillLimit bounds each wait of a drill on the cluster's own controllers.
	drillLimit = 3 * time.Minute
	maxSeconds = 120
)

// A drill disturbs a workload, watches what follows, and puts things back.
// It acts as the grader, so none of it is charged to the learner.
type drill struct {
	Namespace string `toml:"namespace"`
	Workload  string `toml:"workload"`
	Do        string `toml:"do"`

	// After new pods:
	Lossless *servicePort  `toml:"lossless"`
	State    []stateCheck  `toml:"state"`
	Serves   []servesCheck `toml:"serves"`

	// During a fault:
	Pods    int    `toml:"pods"`
	Expect  string `toml:"expect"`
	Of      string `toml:"of"`
	Seconds int    `toml:"seconds"`
}

const (
	rollOut     = "roll-out"
	replacePods = "replace-pods"
)

func (d drill) checks() []placedCheck {
	return slices.Concat(place("state", d.State), place("serves", d.Serves))
}

func (d drill) validate(file *tomlfile.File, path string) {
	file.Require(path+".namespace", d.Namespace)
	requireWorkload(file, path+".workload", d.Workload)
	switch {
	case faults[d.Do] != "":
		d.validateFault(file, path)
	case d.Do == rollOut || d.Do == replacePods:
		d.validateRenewal(file, path)
	default:
		file.Reject(path+".do", "must be roll-out, replace-pods, hang, unready or unhealthy")
	}
}

func requireWorkload(file *tomlfile.File, path, workload string) {
	if resource, name, _ := strings.Cut(workload, "/"); name == "" || !slices.Contains([]string{deployments, statefulSets, daemonSets}, resource) {
		file.Reject(path, "must be deployments.apps/NAME, statefulsets.apps/NAME or daemonsets.apps/NAME")
	}
}

func (d drill) String() string {
	resource, name, _ := strings.Cut(d.Workload, "/")
	subject := map[string]string{deployments: "Deployment ", statefulSets: "StatefulSet ", daemonSets: "DaemonSet "}[resource] + qualified(d.Namespace, name)
	switch {
	case d.Do == rollOut:
		return "a rollout of " + subject
	case d.Do == replacePods:
		return "the loss of every pod of " + subject
	case d.Pods == 1:
		return faults[d.Do] + " in one pod of " + subject
	}
	return faults[d.Do] + " in " + subject
}

// run returns nil if the cluster stands the drill. Any error in s.err voids the answer.
func (d drill) run(s *scene) *finding {
	found := d.awaitSteady(s, d.Workload)
	if found == nil && d.Of != "" {
		found = d.awaitSteady(s, d.Of)
	}
	switch {
	case found != nil || s.err != nil:
		return found
	case faults[d.Do] != "":
		return d.sendFault(s)
	}
	return d.renew(s)
}

func (s *scene) getWorkload(namespace, workload string) (object, bool) {
	resource, name, ok := strings.Cut(workload, "/")
	if !ok {
		return object{}, false
	}
	return s.get(resource, namespace, name)
}

// awaitSteady waits until a workload has rolled out, and its old pods are gone. It gives up on one that is blocked.
func (d drill) awaitSteady(s *scene, workload string) (found *finding) {
	const confirmation = 3 * time.Second
	resource, name, _ := strings.Cut(workload, "/")
	expected := fmt.Sprintf("%s %s with all of its pods Ready, and at least one", s.kinds[resource].name, qualified(d.Namespace, name))
	unblocked := time.Now()
	s.watch(drillLimit, func() error {
		o, ok := s.get(resource, d.Namespace, name)
		if !ok {
			found = &finding{expected: expected, observed: "it is not there", causes: s.diagnoseAbsence(resource, d.Namespace, name)}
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
