package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/tomlfile"
)

var (
	requestsLost = diagnose.Define(diagnose.Mechanism{
		ID:   "requests-lost",
		Gist: "an outage that lost requests",
		Why:  "A Service answers only while a pod that it selects can serve. " + diagnose.OnlyReset,
	})
	routedRequestsLost = diagnose.Define(diagnose.Mechanism{
		ID:      "routed-requests-lost",
		Gist:    "a gap in routing that lost requests",
		Section: "ingress/moving-to-gateway-api",
		Why: "A request succeeds only while the name that its client calls leads to a proxy, and that has a rule and a ready backend for it. " +
			diagnose.OnlyReset,
	})
	counterDisturbed = diagnose.Define(diagnose.Mechanism{
		ID:   "counter-disturbed",
		Gist: "an interrupted count of requests",
		Why:  "If the count of requests is interrupted, the check cannot tell whether a request was lost. " + diagnose.OnlyReset,
	})
)

// Traffic wants no request to a Service lost, from the handover on.
// With a Host, the Service leads to a proxy. It can also bound how a new release is brought in.
type Traffic struct {
	ServicePort
	Host           string  `toml:"host"`
	Path           string  `toml:"path"`
	Canary         *Canary `toml:"canary"`
	SwitchesAtMost int     `toml:"switches_at_most"`
}

func (c Traffic) Validate(file *tomlfile.File, path string) {
	c.ServicePort.Validate(file, path)
	validateRequest(file, path, c.Host, c.Path)
	c.validateReleases(file, path)
}

// target calls an ExternalName Service by its name, so that the requests follow a change of that DNS record.
func (c Traffic) target(service snapshot.Object) (url, address string) {
	address, _ = c.address(service) // Without one, no request succeeds.
	if snapshot.As[corev1.Service](service).Spec.Type == corev1.ServiceTypeExternalName {
		address = fmt.Sprintf("%s.%s.svc.cluster.local.:%d", service.GetName(), service.GetNamespace(), c.Port)
	}
	return requestURL(c.Host, address, c.Path), address
}

func (c Traffic) record(in *Input) {
	key := c.key()
	name := fmt.Sprintf("traffic-%s-%s-%d", key.Namespace, key.Name, c.Port)
	in.Baseline.Counters[c.String()] = c.StartCounter(in, name, 0)
}

// StartCounter runs a pod that sends these requests, and counts them. With a lifetime other than 0, it ends by itself.
func (c Traffic) StartCounter(in *Input, name string, lifetime time.Duration) probe.Counter {
	service, ok := in.Find(c.key())
	if !ok {
		in.Fail(fmt.Errorf("%w %s", ErrNotSetUp, c.key()))
		return probe.Counter{}
	}
	url, address := c.target(service)
	counter, err := in.Prober.StartCounter(name, url, address, lifetime)
	if err != nil {
		in.Fail(fmt.Errorf("counting the requests to Service %s: %w", c, err))
	}
	return counter
}

// resume replaces a counter that a reboot has ended, unless the check had failed before that.
func (c Traffic) resume(in *Input) {
	counter := in.Baseline.Counters[c.String()]
	if in.Prober.RanUntilReboot(counter) {
		tally, err := in.Prober.LoggedLosses(counter)
		in.Fail(err)
		c.keepExposure(in, tally)
		if tally.Lost > 0 {
			in.Baseline.Losses[c.String()] = tally
			return
		}
	} else if disturbanceOf(in.History, counter) != nil {
		return
	}
	service, exists := in.Find(c.key())
	if !exists || in.Err() != nil {
		return
	}
	url, address := c.target(service)
	awaitReplies(in, url, address)
	counter, err := in.Prober.StartCounter(counter.Pod, url, address, 0)
	if !errors.Is(err, probe.ErrNoReply) { // The learner may have been in the middle of something.
		in.Fail(err)
	}
	in.Baseline.Counters[c.String()] = counter
}

// awaitReplies waits, within a bound, until a node no longer sends requests to the addresses that pods had before a reboot.
func awaitReplies(in *Input, url, address string) {
	ctx, cancel := await.Within(in.Ctx, probe.PodStartLimit)
	defer cancel()
	_ = await.Success(ctx, func() error { // If requests still fail after that, the reboot is not why.
		replies := in.WithContext(ctx).Prober.SampleAt(url, address)
		if len(replies) == 0 || slices.ContainsFunc(replies, func(r labapp.Reply) bool { return r.Error != "" }) {
			return probe.ErrNoReply
		}
		return nil
	})
}

func (c Traffic) tally(in *Input) (labapp.Tally, error) {
	if tally, lost := in.Baseline.Losses[c.String()]; lost {
		return tally, nil
	}
	return in.Prober.ReadCounter(in.Baseline.Counters[c.String()])
}

func (c Traffic) Judge(in *Input) *Failure {
	expected := "every request to " + c.key().String() + " answered since the lab began"
	why := requestsLost
	if c.Host != "" {
		expected = "every request for " + c.Host + c.Path + " answered since the lab began"
		why = routedRequestsLost
	}
	counter := in.Baseline.Counters[c.String()]
	tally, err := c.tally(in)
	// A frozen or stopped counter misses an outage, so it can never give a pass.
	if change := disturbanceOf(in.History, counter); change != nil && (err != nil || len(tally.Stalls) > 0) {
		next := diagnose.Kubectl(blueprint.GraderNamespace, "get", snapshot.Pods)
		return &Failure{
			Expected: expected,
			Observed: "the count of requests has a gap",
			Causes:   counterDisturbed.Found(next, "pod %s/%s counts the requests; the audit log has: %s", blueprint.GraderNamespace, counter.Pod, change),
		}
	}
	in.Fail(err)
	if tally.Lost > 0 {
		return &Failure{
			Expected: expected,
			Observed: fmt.Sprintf("%d of %d requests were lost", tally.Lost, tally.Sent),
			Causes:   explainLoss(why, in.History, in.Cluster.Dir, counter, tally),
		}
	}
	for _, stall := range tally.Stalls {
		unseen := in.History.Last(func(r *audit.Request) bool { return r.At.After(stall.From) && r.At.Before(stall.To) })
		if unseen != nil {
			err := fmt.Errorf("the machine froze the count of requests during a change (%s), so an outage cannot be ruled out", unseen)
			in.Fail(snapshot.Inconclusive{Err: err})
		}
	}
	return c.judgeReleases(in, tally)
}

// disturbanceOf is the learner's last change to the counter, or their deletion of what it stands on.
func disturbanceOf(history audit.History, counter probe.Counter) *audit.Request {
	return cmp.Or(
		history.LastChangeTo(snapshot.Pods, blueprint.GraderNamespace, counter.Pod),
		history.LastDeletionOf(snapshot.Namespaces, "", blueprint.GraderNamespace),
		history.LastDeletionOf(snapshot.Nodes, "", blueprint.ControlPlane),
	)
}

func explainLoss(why diagnose.Mechanism, history audit.History, clusterDir string, counter probe.Counter, tally labapp.Tally) []diagnose.Cause {
	// Pods drain for a while, so the change that took them away can be followed by harmless creations.
	const drain = 30 * time.Second
	earlier := func(r *audit.Request) bool { return r.At.Before(tally.FirstLost) }
	suspect := cmp.Or(
		history.Last(func(r *audit.Request) bool {
			return earlier(r) && r.Verb != "create" && tally.FirstLost.Sub(r.At) < drain
		}),
		history.Last(earlier),
	)
	evidence := fmt.Sprintf("requests failed from %s to %s, first with %q", audit.Clock(tally.FirstLost), audit.Clock(tally.LastLost), tally.FirstError)
	// A request that was under way when the power went may be stamped a little earlier.
	cut := diagnose.LastPowerCut(clusterDir, tally.FirstLost.Add(time.Second))
	if cut.Node != "" && tally.FirstLost.Sub(cut.At) < drain {
		evidence += fmt.Sprintf("; Node %s was switched off at %s", cut.Node, audit.Clock(cut.At))
		why.Why = "A pod on a machine that has lost its power stays an endpoint until Kubernetes notices, which takes most of a minute. " + diagnose.OnlyReset
	} else if suspect != nil {
		evidence += "; before that, the audit log has: " + suspect.String()
	}
	next := diagnose.Kubectl(blueprint.GraderNamespace, "logs", counter.Pod, "--timestamps", "--tail=5")
	return why.Found(next, "%s", evidence)
}
