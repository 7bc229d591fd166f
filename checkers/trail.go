package checkers

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"

	"github.com/podschool/podschool/internal/operators"
)

// A trail is what the learner has changed and looked at since the handover, in order.
type trail struct {
	changes []change
	looks   []change
	began   time.Time     // the handover
	skew    time.Duration // of the cluster's clock, which in a VM is not the host's

	pending     *change // the learner's oldest write that has no result in the log
	unanswered  int     // how many requests have none, whoever made them
	obstruction *change // the last request that a failing webhook or a policy held up
}

// since goes by the cluster's clock.
func (s *scene) since(t time.Time) time.Duration { return time.Since(t) + s.trail.skew }

// changedSince is true if the learner changed something after a moment, and too lately for its effect to show.
func (s *scene) changedSince(moment time.Time, delay time.Duration) bool {
	last := s.trail.latest()
	// An object's times are in whole seconds.
	return last != nil && last.at.After(moment.Add(time.Second)) && s.since(last.at) < delay
}

func (t trail) latest() *change { return t.last(func(change) bool { return true }) }

// A change is one write that was not refused or, among the looks, any other request.
type change struct {
	*auditv1.Event
	at     time.Time
	line   []byte
	effect effect
}

func (t trail) last(matches func(change) bool) *change {
	for _, c := range slices.Backward(t.changes) {
		if matches(c) {
			return &c
		}
	}
	return nil
}

// lastTouch finds the latest change to an object.
func (t trail) lastTouch(resource, namespace, name string) *change {
	return t.last(func(c change) bool { return c.touches(resource, namespace, name) })
}

func (t trail) lastDeletion(resource, namespace, name string) *change {
	return t.last(func(c change) bool { return c.isDeletion() && c.touches(resource, namespace, name) })
}

func (c change) touches(resource, namespace, name string) bool {
	ref := c.ObjectRef
	// The log gives a Namespace its own name as its namespace.
	return (ref.Name == name || c.Verb == "deletecollection") && (ref.Namespace == namespace || resource == namespaces) && c.resource() == resource
}

func (c change) resource() string {
	return schema.GroupResource{Group: c.ObjectRef.APIGroup, Resource: c.ObjectRef.Resource}.String()
}

func (c change) isDeletion() bool { return strings.HasPrefix(c.Verb, "delete") }

// isLook picks out reads and connections, which change no object. But an exec or an attach may
// end the program in a pod of the grader's, or read the token of a teaching operator.
func (c change) isLook() bool {
	switch c.ObjectRef.Subresource {
	case "exec", "attach":
		return c.ObjectRef.Namespace != graderNamespace && c.ObjectRef.Namespace != operators.Namespace
	case "portforward":
		return true
	}
	return slices.Contains([]string{"get", "list", "watch"}, c.Verb)
}

func (c change) String() string {
	who := c.User.Username
	if c.ImpersonatedUser != nil {
		who += " as " + c.ImpersonatedUser.Username
	}
	return fmt.Sprintf("%s, by %s at %s", c.what(), who, clock(c.at))
}

func (c change) what() string {
	ref := c.ObjectRef
	target := qualified(ref.Namespace, ref.Name)
	if c.resource() == namespaces {
		target = ref.Name
	}
	return fmt.Sprintf("%s %s %s", c.Verb, strings.TrimSuffix(c.resource()+"/"+ref.Subresource, "/"), target)
}

func clock(t time.Time) string { return t.Local().Format(time.TimeOnly) }
