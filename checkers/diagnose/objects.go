package diagnose

import (
	"cmp"
	"fmt"

	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	objectMissing = Define(Mechanism{
		ID:   "object-missing",
		Gist: "an object that is missing",
		Why:  "The objective is about an object of exactly this name, in exactly this place.",
	})
	ObjectChanged = Define(Mechanism{
		ID:   "object-changed",
		Gist: "a change to an object that had to stay",
		Why:  "This object is not yours to change. It counts as unharmed again once it is as it was.",
	})
	ObjectDestroyed = Define(Mechanism{
		ID:   "object-destroyed",
		Gist: "a deleted object that had to stay",
		Why:  "A new object of the same name has a new UID, and is not the one that was lost. " + OnlyReset,
	})
)

// Missing explains that an object does not exist.
func (d *Diagnoser) Missing(resource, namespace, name string) []Cause {
	next := Kubectl("", "get", resource)
	if namespace != "" {
		next += " --all-namespaces"
	}
	return objectMissing.Found(next, "%s", d.describeMissing(resource, namespace, name))
}

// describeMissing says that an object is not there, and where it may have gone.
func (d *Diagnoser) describeMissing(resource, namespace, name string) string {
	api, _ := d.API(resource) // A custom kind may have no definition.
	text := fmt.Sprintf("there is no %s %s", cmp.Or(api.Kind, resource), snapshot.Qualified(namespace, name))
	for _, o := range d.List(resource, "") {
		if o.GetName() == name {
			text += ", though there is one in namespace " + o.GetNamespace()
			break
		}
	}
	if change := d.History.LastChangeTo(resource, namespace, name); change != nil {
		text += "; the audit log has: " + change.String()
	}
	return text
}
