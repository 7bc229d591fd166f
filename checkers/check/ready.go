package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Ready wants a workload rolled out, with all of its pods up to date and Ready.
// Of a pod, a node or a custom resource, it wants the condition Ready for the latest spec.
type Ready struct {
	Workload  snapshot.Ref `toml:"workload"`
	AtLeast   int          `toml:"at_least"`
	Exactly   int          `toml:"exactly"`
	Image     string       `toml:"image"`
	SameApp   bool         `toml:"same_app"`
	NotPaused bool         `toml:"not_paused"`
}

func (c Ready) Validate(file *tomlfile.File, path string) {
	key, ok := requireObject(file, path+".workload", c.Workload)
	rejectNegative(file, path+".at_least", c.AtLeast)
	rejectNegative(file, path+".exactly", c.Exactly)
	if c.AtLeast > 0 && c.Exactly > 0 {
		file.Reject(path+".exactly", "does not go with at_least")
	}
	resource := key.Kind.Resource
	if ok && c.NotPaused && resource != snapshot.Deployments {
		file.Reject(path+".not_paused", "goes only with a Deployment")
	}
	switch {
	case !ok || snapshot.IsWorkload(resource):
	case key.Kind.Type != nil && resource != snapshot.Pods && resource != snapshot.Nodes:
		file.Reject(path+".workload", "must name a Deployment, a StatefulSet, a DaemonSet, a pod, a node or a custom resource")
	case c.AtLeast > 0 || c.Exactly > 0 || c.SameApp || c.Image != "" && resource != snapshot.Pods:
		file.Reject(path, "takes at_least, exactly, image and same_app only for a Deployment, a StatefulSet or a DaemonSet")
	}
}

func (c Ready) record(in *Input) {
	if c.SameApp {
		SameApp{Workload: c.Workload}.record(in)
	}
}

func (c Ready) Judge(in *Input) *Failure {
	key := c.Workload.Key()
	expected := c.expected(key)
	awaiting := cmp.Or(key.Namespace, diagnose.WholeCluster)
	o, ok := in.Find(key)
	if !ok {
		failure := Missing(in, key, expected)
		failure.Awaiting = awaiting // An operator may be about to create it.
		return failure
	}
	if c.SameApp {
		if failure := (SameApp{Workload: c.Workload}).Judge(in); failure != nil {
			return failure
		}
	}
	problem := c.problem(o)
	if problem == "" {
		return nil
	}
	return &Failure{Expected: expected, Observed: o.String() + " " + problem, Causes: in.Diagnoser.Diagnose(o), Awaiting: awaiting}
}

func (c Ready) expected(key snapshot.Key) string {
	expected := key.String()
	switch {
	case !snapshot.IsWorkload(key.Kind.Resource):
		expected += " reported Ready"
	case c.Exactly > 0:
		expected += " with exactly " + countOf(c.Exactly, "pod") + ", up to date and Ready"
	default:
		expected += " with at least " + countOf(max(1, c.AtLeast), "pod") + ", all up to date and Ready"
	}
	if c.Image != "" {
		expected += ", running " + c.Image + " with its own command"
	}
	if c.NotPaused {
		expected += ", and not paused"
	}
	return expected
}

func (c Ready) problem(o snapshot.Object) string {
	if o.Terminating() {
		return "is being deleted"
	}
	if c.Image != "" && !snapshot.Runs(o.TemplatePod(), c.Image) {
		return "runs " + describeContainers(o.TemplatePod())
	}
	if !snapshot.IsWorkload(o.Resource) {
		return conditionProblem(o)
	}
	if c.NotPaused && snapshot.As[appsv1.Deployment](o).Spec.Paused {
		return "is paused"
	}
	wanted := o.WantedPods()
	total, updated, ready := o.ReplicaCounts()
	switch {
	case !o.Observed():
		return "has a change that its controller has not seen yet"
	case wanted < max(1, c.AtLeast) || c.Exactly > 0 && wanted != c.Exactly:
		return "wants " + countOf(wanted, "pod")
	case updated < wanted:
		return fmt.Sprintf("has %d of %d pods up to date, and %d Ready", updated, wanted, ready)
	case total > wanted:
		return fmt.Sprintf("wants %s, and still has %d", countOf(wanted, "pod"), total)
	case ready < wanted:
		return fmt.Sprintf("has %d of %d pods Ready", ready, wanted)
	}
	return ""
}

func conditionProblem(o snapshot.Object) string {
	if o.Resource != snapshot.Nodes && !o.Observed() {
		seen, _, _ := unstructured.NestedInt64(o.Object, "status", "observedGeneration") // It is absent at first.
		return fmt.Sprintf("is at generation %d, and its status is of generation %d", o.GetGeneration(), seen)
	}
	ready := meta.FindStatusCondition(o.Conditions(), "Ready")
	switch {
	case ready == nil:
		return "has no condition Ready"
	case ready.Status != metav1.ConditionTrue:
		return strings.TrimSuffix("is not Ready: "+cmp.Or(ready.Message, ready.Reason), ": ")
	}
	return ""
}

func describeContainers(pod *corev1.Pod) string {
	var parts []string
	for _, c := range pod.Spec.Containers {
		parts = append(parts, strings.Join(slices.Concat([]string{c.Image}, c.Command, c.Args), " "))
	}
	return diagnose.FirstFew(parts)
}

func countOf(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
