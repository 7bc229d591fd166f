package check

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Unchanged wants somebody else's object, or their whole namespace, as it was when the lab began.
// New labels and annotations harm nothing.
type Unchanged struct {
	Object       snapshot.Ref `toml:"object"`
	Namespace    string       `toml:"namespace"`
	NothingAdded bool         `toml:"nothing_added"`
}

// derived are the resources that controllers rewrite all the time.
var derived = []string{"endpoints", snapshot.EndpointSlices, "leases.coordination.k8s.io"}

func (c Unchanged) Validate(file *tomlfile.File, path string) {
	switch {
	case (c.Object == "") == (c.Namespace == ""):
		file.Reject(path, "needs either object or namespace")
	case c.Object != "":
		requireObjects(file, path+".object", c.Object)
		if c.NothingAdded {
			file.Reject(path+".nothing_added", "goes only with namespace")
		}
	}
}

func (c Unchanged) record(in *Input) {
	if c.Object != "" {
		in.recordKindOf(c.Object.Key())
		in.initial(c.Object.Key())
		return
	}
	namespace, ok := in.Get(snapshot.Namespaces, "", c.Namespace)
	if !ok {
		in.Fail(fmt.Errorf("%w namespace %s", ErrNotSetUp, c.Namespace))
		return
	}
	fingerprints := []snapshot.Fingerprint{namespace.Fingerprint()}
	for _, o := range c.contents(in) {
		fingerprints = append(fingerprints, o.Fingerprint())
	}
	in.Baseline.Objects[c.Namespace] = fingerprints
}

func (c Unchanged) contents(in *Input) []snapshot.Object {
	return snapshot.Filter(in.List(snapshot.Everything, c.Namespace), func(o snapshot.Object) bool {
		return !slices.Contains(derived, o.Resource) && !o.Terminating()
	})
}

func (c Unchanged) Judge(in *Input) *Failure {
	if c.Object == "" {
		return c.judgeNamespace(in)
	}
	for _, was := range in.initial(c.Object.Key()) {
		if failure := judgeUnchanged(in, was); failure != nil {
			return failure
		}
	}
	return nil
}

// mayDiffer has the annotations of a pod template, since `kubectl rollout restart` writes one.
var mayDiffer = Fields{"status", "metadata", "spec.template.metadata.annotations"}

func judgeUnchanged(in *Input, was snapshot.Object) *Failure {
	expected := was.String() + " as it was"
	now, exists := in.Get(was.Resource, was.GetNamespace(), was.GetName())
	if harm := destruction(was.GetUID(), now, exists); harm != "" {
		return destroyedFailure(in, was, expected, harm)
	}
	everything := slices.Concat(slices.Collect(maps.Keys(was.Object)), slices.Collect(maps.Keys(now.Object)))
	differences := diffObjects(was, now, everything, mayDiffer)
	if was.Resource != snapshot.PVCs { // Controllers add and remove the finalizers and the owners of a PVC.
		differences = append(differences, diffObjects(was, now, Fields{"metadata.finalizers", "metadata.ownerReferences"}, nil)...)
	}
	if len(differences) > 0 {
		return objectFailure(in, diagnose.ObjectChanged, now, expected, now.String()+": "+describeDifferences(differences))
	}
	if was.Resource != snapshot.Services {
		return nil
	}
	for _, slice := range manualSlices(in, now) {
		if in.History.LastChangeTo(slice.Resource, slice.GetNamespace(), slice.GetName()) != nil || len(snapshot.As[corev1.Service](now).Spec.Selector) > 0 {
			return objectFailure(in, diagnose.ObjectChanged, slice, expected, slice.String()+" gives it endpoints that were written by hand")
		}
	}
	return nil
}

func (c Unchanged) judgeNamespace(in *Input) *Failure {
	recorded := in.Baseline.Objects[c.Namespace]
	if len(recorded) == 0 {
		in.Fail(fmt.Errorf("namespace %s was not recorded when the lab began", c.Namespace))
	}
	var problems []string
	var causes []diagnose.Cause
	for _, was := range recorded {
		problem, why := compareFingerprint(in, was)
		byLearner := in.History.LastChangeTo(was.Resource, was.Namespace, was.Name) != nil
		// Controllers replace what they own. If the learner made them, the owner shows it.
		if problem == "" || was.Owned && (!byLearner || why == diagnose.ObjectChanged) {
			continue
		}
		problem = was.String() + " " + problem
		problems = append(problems, problem)
		next := diagnose.Kubectl(was.Namespace, "get", was.Resource, was.Name, "-o", "yaml")
		causes = append(causes, why.Explain(next, "%s", withLastChange(in, problem, was.Resource, was.Namespace, was.Name)))
	}
	if c.NothingAdded {
		for _, o := range c.additions(in, recorded) {
			problems = append(problems, o.String()+" is new")
		}
	}
	if len(problems) == 0 {
		return nil
	}
	expected := "everything in " + c.Namespace + " as it was"
	if c.NothingAdded {
		expected += ", and nothing added"
	}
	return &Failure{Expected: expected, Observed: diagnose.FirstFew(problems), Causes: causes}
}

// additions leaves out what has an owner, since that follows its owner.
func (c Unchanged) additions(in *Input, recorded []snapshot.Fingerprint) []snapshot.Object {
	known := map[string]bool{}
	for _, was := range recorded {
		known[was.Resource+"/"+was.Name] = true
	}
	return snapshot.Filter(c.contents(in), func(o snapshot.Object) bool {
		return len(o.GetOwnerReferences()) == 0 && !known[o.Resource+"/"+o.GetName()]
	})
}

func compareFingerprint(in *Input, was snapshot.Fingerprint) (problem string, why diagnose.Mechanism) {
	o, exists := in.Get(was.Resource, was.Namespace, was.Name)
	if harm := destruction(was.UID, o, exists); harm != "" {
		return harm, diagnose.ObjectDestroyed
	}
	now := o.Fingerprint()
	lost := slices.IndexFunc(was.Finalizers, func(finalizer string) bool { return !slices.Contains(now.Finalizers, finalizer) })
	switch {
	case lost >= 0:
		problem = "has lost its finalizer " + was.Finalizers[lost]
	case !labels.ValidatedSetSelector(was.Labels).Matches(now.Labels):
		problem = "no longer has all of its labels " + was.Labels.String()
	case now.Content != was.Content:
		problem = "has another spec or other data"
	}
	return problem, diagnose.ObjectChanged
}
