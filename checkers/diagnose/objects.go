package diagnose

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"

	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	ObjectMissing = Define(Mechanism{
		ID:   "object-missing",
		Gist: "an object that is missing",
		Why:  "The objective is about an object of exactly this name, in exactly this place.",
	})
	ObjectChanged = Define(Mechanism{
		ID:   "object-changed",
		Gist: "a change to an object that had to stay",
		Why:  "You must not change this object. It counts as unchanged again once you restore it.",
	})
	ObjectDestroyed = Define(Mechanism{
		ID:   "object-destroyed",
		Gist: "a deleted object that had to stay",
		Why:  "Once an object is deleted, even one of the same name is a new object, with a new UID. " + OnlyReset,
	})
)

// Missing explains that an object does not exist.
func (d *Diagnoser) Missing(resource, namespace, name string) []Cause {
	next := Kubectl("", "get", resource)
	if namespace != "" {
		next += " --all-namespaces"
	}
	return ObjectMissing.Found(next, "%s", d.describeMissing(resource, namespace, name))
}

// describeMissing says that an object is not there, and where it may have gone.
func (d *Diagnoser) describeMissing(resource, namespace, name string) string {
	return d.describeMissingFrom(namespace, resource, namespace, name)
}

// describeMissingFrom is for a reference from another namespace, which is the likeliest place for the object.
func (d *Diagnoser) describeMissingFrom(home, resource, namespace, name string) string {
	api, _ := d.API(resource) // A custom kind may have no definition.
	text := fmt.Sprintf("there is no %s %s", cmp.Or(api.Kind, resource), snapshot.Qualified(namespace, name))
	if !d.HasCluster() {
		text += " in the files"
	}
	if _, atHome := d.Get(resource, home, name); atHome && home != "" && home != namespace {
		text += ", though there is one in namespace " + home
	} else if namesakes := d.Named(resource, name); len(namesakes) > 0 {
		text += ", though there is one in namespace " + namesakes[0].GetNamespace()
	} else if near := d.nearName(resource, namespace, name); near != "" {
		text += ", though there is " + near
	}
	if change := d.History.LastChangeTo(resource, namespace, name); change != nil {
		text += "; the audit log has: " + change.String()
	}
	return text
}

// nearName finds an object whose name differs by a slip. Among very many, some always would.
func (d *Diagnoser) nearName(resource, namespace, name string) string {
	const most = 50
	if d.Count(resource, namespace) > most {
		return ""
	}
	for _, o := range d.List(resource, namespace) {
		if isNear(o.GetName(), name) {
			return o.GetName()
		}
	}
	return ""
}

// isNear is true of two names that differ in their letter case, by a slip or two, or by a suffix such as -svc.
func isNear(a, b string) bool {
	a = strings.ToLower(a)
	b = strings.ToLower(b)
	return strings.HasPrefix(a, b+"-") || strings.HasPrefix(b, a+"-") || isSlip(a, b)
}

// isSlip is true of two names that differ at most in their letter case, and by a slip or two.
func isSlip(a, b string) bool {
	slips := min(2, min(len(a), len(b))/3)
	return levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b)) <= slips
}

func (d *Diagnoser) isOlderThan(o snapshot.Object, age time.Duration) bool {
	created := o.GetCreationTimestamp().Time
	return !created.IsZero() && d.History.Since(created) > age
}
