package checkers

import (
	"cmp"
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/tomlfile"
)

var (
	requestsLost = define(mechanism{
		id: "requests-lost", gist: "an outage that lost requests", why: "A Service answers only while a pod that it selects can serve. " + onlyReset,
	})
	counterDisturbed = define(mechanism{
		id: "counter-disturbed", gist: "a disturbed count of requests", why: "Without an unbroken count, nothing shows that no request was lost. " + onlyReset,
	})
)

// A trafficCheck wants no request to a Service lost, from the handover on.
type trafficCheck struct{ servicePort }

// A counter identifies the one process whose count has no gap.
type counter struct {
	Pod       string    `json:"pod"`
	UID       types.UID `json:"uid"`
	Container string    `json:"container"`
}

func counterOf(pod *corev1.Pod) counter {
	c := counter{Pod: pod.Name, UID: pod.UID}
	for _, status := range pod.Status.ContainerStatuses {
		// A debugger can run as root, and replace the program that reports the count.
		if status.State.Running != nil && pod.DeletionTimestamp == nil && len(pod.Spec.EphemeralContainers) == 0 {
			c.Container = status.ContainerID
		}
	}
	return c
}

func (c counter) tally(ctx context.Context, g *Grader) (labapp.Tally, error) {
	return execJSON[labapp.Tally](ctx, g, c.Pod, "wget", "-qO-", labapp.TallyAddress)
}

func (c trafficCheck) validate(file *tomlfile.File, path string) { c.servicePort.validate(file, path) }

// startCounting runs a pod that sends requests. With a lifetime other than 0, it ends by itself.
func (c servicePort) startCounting(s *scene, name string, lifetime time.Duration) (counter, error) {
	service, ok := s.get(services, c.Namespace, c.Service)
	if !ok {
		return counter{}, fmt.Errorf("the lab's set-up made no Service %s", c)
	}
	address, _ := c.address(s, service)
	wanted := graderPod(name, "traffic", address)
	if lifetime > 0 {
		wanted.Spec.ActiveDeadlineSeconds = new(int64(lifetime.Seconds()))
	}
	pod, err := s.runPod(wanted)
	if err != nil {
		return counter{}, err
	}
	started := counterOf(pod)
	ctx, cancel := await.Within(s.ctx, podStartLimit)
	defer cancel()
	return started, await.Success(ctx, func() error {
		tally, err := started.tally(s.ctx, s.grader)
		if err == nil && tally.Sent == 0 {
			return fmt.Errorf("no request to Service %s has succeeded", c)
		}
		return err
	})
}

func (c trafficCheck) judge(s *scene) *finding {
	expected := "every request to Service " + qualified(c.Namespace, c.Service) + " answered since the lab began"
	started := s.baseline.Counters[c.String()]
	tally, err := started.read(s)
	// A frozen or stopped counter misses an outage, so it can never give a pass.
	if touch := started.disturbance(s); touch != nil && (err != nil || len(tally.Stalls) > 0) {
		return &finding{expected: expected, observed: "the count of requests has a gap", causes: []Cause{
			counterDisturbed.explain(kubectl(graderNamespace, "get", pods), "pod %s counts the requests; the audit log has: %s", qualified(graderNamespace, started.Pod), touch),
		}}
	}
	s.fail(err)
	if tally.Lost > 0 {
		return &finding{
			expected: expected, observed: fmt.Sprintf("%d of %d requests were lost", tally.Lost, tally.Sent),
			causes: []Cause{c.explainLoss(s, started, tally)},
		}
	}
	for _, stall := range tally.Stalls {
		if blind := s.trail.last(func(c change) bool { return c.at.After(stall.From) && c.at.Before(stall.To) }); blind != nil {
			s.fail(inconclusive{fmt.Errorf("the machine froze the count of requests during a change (%s), so an outage cannot be ruled out", blind)})
		}
	}
	return nil
}

func (c counter) read(s *scene) (labapp.Tally, error) {
	pod, ok := s.get(pods, graderNamespace, c.Pod)
	if !ok || counterOf(as[corev1.Pod](s, pod)) != c {
		return labapp.Tally{}, fmt.Errorf("pod %s, which counts the requests, has stopped", qualified(graderNamespace, c.Pod))
	}
	return c.tally(s.ctx, s.grader)
}

// disturbance is the learner's last change to the counter, or their deletion of what it stands on.
func (c counter) disturbance(s *scene) *change {
	return cmp.Or(
		s.trail.lastTouch(pods, graderNamespace, c.Pod),
		s.trail.lastDeletion(namespaces, "", graderNamespace),
		s.trail.lastDeletion(nodes, "", blueprint.ControlPlane),
	)
}

func (c trafficCheck) explainLoss(s *scene, started counter, tally labapp.Tally) Cause {
	evidence := fmt.Sprintf("requests failed from %s to %s, first with %q", clock(tally.FirstLost), clock(tally.LastLost), tally.FirstError)
	// Pods drain for a while, so the change that took them away can be followed by harmless creations.
	const drain = 30 * time.Second
	before := func(ch change) bool { return ch.at.Before(tally.FirstLost) }
	suspect := s.trail.last(func(ch change) bool { return before(ch) && ch.Verb != "create" && tally.FirstLost.Sub(ch.at) < drain })
	if suspect == nil {
		suspect = s.trail.last(before)
	}
	if suspect != nil {
		evidence += "; before that, the audit log has: " + suspect.String()
	}
	return requestsLost.explain(kubectl(graderNamespace, "logs", started.Pod, "--timestamps", "--tail=5"), "%s", evidence)
}
