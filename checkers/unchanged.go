package checkers

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/internal/tomlfile"
)

// An unchangedCheck wants a namespace and its objects as they were at the
// handover. New objects, labels and annotations harm nothing.
type unchangedCheck struct {
	Namespace string `toml:"namespace"`
}

// derived are the resources that controllers rewrite all the time.
var derived = []string{"endpoints", "endpointslices.discovery.k8s.io", "leases.coordination.k8s.io"}

type fingerprint struct {
	Resource   string     `json:"resource"`
	Kind       string     `json:"kind"`
	Namespace  string     `json:"namespace,omitempty"`
	Name       string     `json:"name"`
	UID        types.UID  `json:"uid"`
	Owned      bool       `json:"owned,omitempty"`
	Labels     labels.Set `json:"labels,omitempty"`
	Finalizers []string   `json:"finalizers,omitempty"`
	Content    string     `json:"content"`
}

func (c unchangedCheck) validate(file *tomlfile.File, path string) {
	file.Require(path+".namespace", c.Namespace)
}

func (c unchangedCheck) fingerprints(s *scene) (all []fingerprint) {
	namespace, ok := s.get(namespaces, "", c.Namespace)
	if !ok {
		s.fail(fmt.Errorf("the lab's set-up made no namespace %s", c.Namespace))
		return nil
	}
	for _, o := range append([]object{namespace}, s.list(everything, c.Namespace)...) {
		if !slices.Contains(derived, o.resource) && o.GetDeletionTimestamp() == nil {
			all = append(all, fingerprintOf(o))
		}
	}
	return all
}

func fingerprintOf(o object) fingerprint {
	content := maps.Clone(o.Object)
	delete(content, "metadata")
	delete(content, "status")
	encoded, _ := json.Marshal(content) // It came from JSON.
	return fingerprint{
		Resource: o.resource, Kind: o.GetKind(), Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID(),
		Owned: metav1.GetControllerOf(o) != nil, Labels: o.GetLabels(), Finalizers: o.GetFinalizers(),
		Content: fmt.Sprintf("%x", sha256.Sum256(encoded)),
	}
}

func (c unchangedCheck) judge(s *scene) *finding {
	if len(s.baseline.Objects[c.Namespace]) == 0 {
		s.fail(fmt.Errorf("namespace %s was not recorded when the lab began", c.Namespace))
	}
	var harms []string
	var causes []Cause
	for _, was := range s.baseline.Objects[c.Namespace] {
		touch := s.trail.lastTouch(was.Resource, was.Namespace, was.Name)
		harm, why := was.harm(s)
		// Controllers replace what they own. If the learner made them, the owner shows it.
		if harm == "" || was.Owned && (touch == nil || why == objectChanged) {
			continue
		}
		evidence := fmt.Sprintf("%s %s %s", was.Kind, qualified(was.Namespace, was.Name), harm)
		harms = append(harms, evidence)
		if touch != nil {
			evidence += "; the audit log has: " + touch.String()
		}
		causes = append(causes, why.explain(kubectl(was.Namespace, "get", was.Resource, was.Name, "-o", "yaml"), "%s", evidence))
	}
	if len(harms) == 0 {
		return nil
	}
	return &finding{expected: "everything in " + c.Namespace + " as it was", observed: firstFew(harms), causes: causes}
}

func (was fingerprint) harm(s *scene) (string, mechanism) {
	o, ok := s.get(was.Resource, was.Namespace, was.Name)
	if !ok {
		return "is gone", objectDestroyed
	}
	now := fingerprintOf(o)
	lost := slices.IndexFunc(was.Finalizers, func(f string) bool { return !slices.Contains(now.Finalizers, f) })
	switch {
	case now.UID != was.UID:
		return "was deleted and made anew", objectDestroyed
	case o.GetDeletionTimestamp() != nil:
		return "is being deleted", objectDestroyed
	case lost >= 0:
		return "has lost its finalizer " + was.Finalizers[lost], objectChanged
	case !labels.ValidatedSetSelector(was.Labels).Matches(now.Labels):
		return "no longer has all of its labels " + was.Labels.String(), objectChanged
	case now.Content != was.Content:
		return "has another spec or other data", objectChanged
	}
	return "", mechanism{}
}
