package drill

import (
	"fmt"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	rollOut = "roll-out"
	// rolloutAnnotation is what makes a template new.
	rolloutAnnotation = "podschool.test/drill"
)

// A renewal gives a workload new pods, by a rollout or by deleting the old ones, and then runs checks on them.
type renewal struct {
	byRollout bool
	resource  string
	lossless  *check.ServicePort
	keepsData bool
	bounds    podBounds
	again     bool // the objective's own checks are run too
	checks    check.Set
}

func newRenewal(s Spec) drill {
	return renewal{
		byRollout: s.Do == rollOut,
		resource:  s.workload().Kind.Resource,
		lossless:  s.Lossless,
		keepsData: s.KeepsData,
		bounds:    podBounds{fewestReady: s.AtLeast, mostPods: s.AtMost},
		again:     s.Again,
		checks:    s.Set,
	}
}

func (n renewal) validate(file *tomlfile.File, path string) {
	if n.byRollout && n.resource != snapshot.Deployments {
		file.Reject(path+".workload", "only a Deployment is rolled out; use replace-pods")
	}
	if n.lossless != nil {
		n.lossless.Validate(file, path+".lossless")
	}
	if len(n.checks.Traffic) > 0 {
		file.Reject(path+".traffic", "cannot be in a drill; use lossless")
	}
	n.checks.Validate(file, path)
}

func (n renewal) run(r *runner, workload snapshot.Object) *check.Failure {
	r.undo.Marked = n.byRollout
	if n.keepsData {
		r.undo.Note = dataFile(newName())
		r.undo.Disturbed = podRefs(workload.Pods()) // The file is removed from the pods that take their place.
	}
	if !r.saveUndo() {
		return nil
	}
	var counter probe.Counter
	var failure *check.Failure
	if n.lossless != nil {
		counter, failure = r.startTraffic(*n.lossless, newName(), 2*waitLimit)
	}
	if failure == nil && r.Err() == nil && n.keepsData {
		failure = r.undo.Note.write(r, workload)
	}
	if failure != nil || r.Err() != nil {
		return failure
	}
	failure = n.renew(r, workload, counter)
	if failure != nil {
		failure.Observed = "after " + r.spec.String() + ", " + failure.Observed
	}
	return failure
}

func (n renewal) renew(r *runner, workload snapshot.Object, counter probe.Counter) *check.Failure {
	podsFrom := len(r.timeline(snapshot.Pods))
	setsFrom := len(r.timeline(snapshot.ReplicaSets))
	if n.byRollout {
		r.annotateTemplate(workload, strconv.Quote(time.Now().Format(time.RFC3339Nano)))
	} else {
		for _, pod := range workload.Pods() {
			r.deletePod(pod.GetNamespace(), pod.GetName())
		}
	}
	if failure := r.awaitSteady(r.spec.workload()); failure != nil {
		return failure
	}
	seen := boundsReached(workload, r.timeline(snapshot.Pods), podsFrom, r.timeline(snapshot.ReplicaSets), setsFrom)
	if failure := n.judgeBounds(workload, seen); failure != nil {
		return failure
	}
	if n.lossless != nil {
		if failure := n.judgeLosses(r, workload, counter); failure != nil {
			return failure
		}
	}
	if n.keepsData {
		if failure := r.undo.Note.verify(r, workload); failure != nil {
			return failure
		}
	}
	checks := n.checks.All()
	if n.again {
		checks = append(r.objective.All(), checks...)
	}
	return r.judgeWithin(propagationDelay, checks)
}

// startTraffic waits for the Service to answer: with no readiness probe, pods are Ready before they serve.
func (r *runner) startTraffic(to check.ServicePort, pod string, lifetime time.Duration) (probe.Counter, *check.Failure) {
	answers := check.Serves{ServicePort: to, Expected: "Service " + to.String() + " answers"}
	if failure := r.judgeWithin(diagnose.StartPatience, []check.Check{answers}); failure != nil || r.Err() != nil {
		return probe.Counter{}, failure
	}
	return check.Traffic{ServicePort: to}.StartCounter(r.Input, pod, lifetime), nil
}

// annotateTemplate sets rolloutAnnotation to a JSON value.
func (r *runner) annotateTemplate(deployment snapshot.Object, value string) {
	patch := fmt.Appendf(nil, `{"spec":{"template":{"metadata":{"annotations":{%q:%s}}}}}`, rolloutAnnotation, value)
	api := r.Cluster.Client.AppsV1().Deployments(deployment.GetNamespace())
	_, err := api.Patch(r.Ctx, deployment.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
	r.Fail(err)
}

// rollBack also removes the drill's ReplicaSet, so that `rollout undo` leads where it did before.
func (r *runner) rollBack(key snapshot.Key) {
	isAnnotated := func(o snapshot.Object) bool { return o.WorkloadSpec().Template.Annotations[rolloutAnnotation] != "" }
	deployment, ok := r.Find(key)
	if !ok {
		return
	}
	if isAnnotated(deployment) {
		r.annotateTemplate(deployment, "null")
	}
	r.awaitSteady(key) // If that is blocked, the way there was too, and has been reported.
	if r.Err() != nil {
		return
	}
	for _, set := range snapshot.Filter(deployment.Owned(snapshot.ReplicaSets), isAnnotated) {
		r.Fail(ignoreNotFound(r.Cluster.Client.AppsV1().ReplicaSets(key.Namespace).Delete(r.Ctx, set.GetName(), metav1.DeleteOptions{})))
	}
}
