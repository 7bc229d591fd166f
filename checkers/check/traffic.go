package check

import (
	"cmp"
	"fmt"
	"time"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
)

var (
	requestsLost = diagnose.Define(diagnose.Mechanism{
		ID:   "requests-lost",
		Gist: "an outage that lost requests",
		Why:  "A Service answers only while a pod that it selects can serve. " + diagnose.OnlyReset,
	})
	counterDisturbed = diagnose.Define(diagnose.Mechanism{
		ID:   "counter-disturbed",
		Gist: "a disturbed count of requests",
		Why:  "Without an unbroken count, nothing shows that no request was lost. " + diagnose.OnlyReset,
	})
)

// Traffic wants no request to a Service lost, from the handover on.
type Traffic struct{ ServicePort }

func (c Traffic) record(in *Input) {
	key := c.key()
	name := fmt.Sprintf("traffic-%s-%s-%d", key.Namespace, key.Name, c.Port)
	in.Baseline.Counters[c.String()] = c.StartCounter(in, name, 0)
}

func (c Traffic) Judge(in *Input) *Failure {
	expected := "every request to " + c.key().String() + " answered since the lab began"
	counter := in.Baseline.Counters[c.String()]
	tally, err := in.Prober.ReadCounter(counter)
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
			Causes:   explainLoss(in.History, counter, tally),
		}
	}
	for _, stall := range tally.Stalls {
		unseen := in.History.Last(func(r *audit.Request) bool { return r.At.After(stall.From) && r.At.Before(stall.To) })
		if unseen != nil {
			err := fmt.Errorf("the machine froze the count of requests during a change (%s), so an outage cannot be ruled out", unseen)
			in.Fail(snapshot.Inconclusive{Err: err})
		}
	}
	return nil
}

// disturbanceOf is the learner's last change to the counter, or their deletion of what it stands on.
func disturbanceOf(history audit.History, counter probe.Counter) *audit.Request {
	return cmp.Or(
		history.LastChangeTo(snapshot.Pods, blueprint.GraderNamespace, counter.Pod),
		history.LastDeletionOf(snapshot.Namespaces, "", blueprint.GraderNamespace),
		history.LastDeletionOf(snapshot.Nodes, "", blueprint.ControlPlane),
	)
}

func explainLoss(history audit.History, counter probe.Counter, tally labapp.Tally) []diagnose.Cause {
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
	if suspect != nil {
		evidence += "; before that, the audit log has: " + suspect.String()
	}
	next := diagnose.Kubectl(blueprint.GraderNamespace, "logs", counter.Pod, "--timestamps", "--tail=5")
	return requestsLost.Found(next, "%s", evidence)
}
