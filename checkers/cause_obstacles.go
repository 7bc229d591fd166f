package checkers

import (
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	validatingWebhooks = "validatingwebhookconfigurations.admissionregistration.k8s.io"
	mutatingWebhooks   = "mutatingwebhookconfigurations.admissionregistration.k8s.io"
	validatingPolicies = "validatingadmissionpolicies.admissionregistration.k8s.io"
	mutatingPolicies   = "mutatingadmissionpolicies.admissionregistration.k8s.io"
	definitions        = "customresourcedefinitions.apiextensions.k8s.io"

	enforceLabel = "pod-security.kubernetes.io/enforce"
)

var (
	requestsIntercepted = define(mechanism{
		id: "requests-intercepted", gist: "a webhook or a policy that blocks the cluster",
		why: "A webhook or an admission policy applies to every request that it matches, the controllers' and the grader's too. " +
			"By default, a webhook that does not answer rejects the request.",
	})
	graderObstructed = define(mechanism{
		id: "grader-obstructed", gist: "an obstacle to the grader's pods",
		why: "The grader sends its requests from pods in namespace " + graderNamespace + ", and cannot test the lab without them.",
	})
)

// ownObjects lists those of a resource that the learner made or changed. It asks the cluster only if there may be any.
func (s *scene) ownObjects(resource, namespace string) []object {
	if s.trail.last(func(c change) bool { return c.resource() == resource }) == nil {
		return nil
	}
	return slices.DeleteFunc(s.list(resource, namespace), func(o object) bool { return s.trail.lastTouch(resource, namespace, o.GetName()) == nil })
}

// obstacle explains one of the learner's own objects, and says how to be rid of it.
func (s *scene) obstacle(why mechanism, o object, what string) Cause {
	cause := why.explain(o.asYAML(), "%s %s; the audit log has: %s", o, what, s.trail.lastTouch(o.resource, o.GetNamespace(), o.GetName()))
	cause.Why += " Fix it, or remove it with `" + kubectl(o.GetNamespace(), "delete", o.resource, o.GetName()) + "`."
	cause.root = o.String()
	return cause
}

// interceptorsIn finds the learner's webhooks and policies that an error of the API server names.
func (s *scene) interceptorsIn(message string) (causes []Cause) {
	for _, resource := range []string{validatingWebhooks, mutatingWebhooks, validatingPolicies, mutatingPolicies, definitions} {
		for _, o := range s.ownObjects(resource, "") {
			if slices.ContainsFunc(s.namesInErrors(o), func(name string) bool { return strings.Contains(message, name) }) {
				causes = append(causes, s.obstacle(requestsIntercepted, o, "blocks requests"))
			}
		}
	}
	return causes
}

// slowWebhooks finds the learner's webhooks that can outlast a request of the grader's, whose error then names none.
func (s *scene) slowWebhooks() (causes []Cause) {
	s.forget() // An API server that has frozen fails the new listing, and stays the cause.
	for _, o := range slices.Concat(s.ownObjects(validatingWebhooks, ""), s.ownObjects(mutatingWebhooks, "")) {
		var wait time.Duration
		for _, webhook := range as[admissionv1.ValidatingWebhookConfiguration](s, o).Webhooks {
			wait += seconds(int(*webhook.TimeoutSeconds))
		}
		if wait >= requestLimit {
			causes = append(causes, s.obstacle(requestsIntercepted, o, "holds requests up for "+wait.String()))
		}
	}
	return causes
}

// namesInErrors spells an interceptor as the API server does when it fails a request.
func (s *scene) namesInErrors(o object) (names []string) {
	switch o.resource {
	case validatingPolicies, mutatingPolicies:
		return []string{"olicy '" + o.GetName() + "'"}
	case definitions:
		group, _, _ := unstructured.NestedString(o.Object, "spec", "group") // The API server requires it.
		return []string{"conversion webhook for " + group + "/"}
	}
	// Both kinds of configuration name their webhooks alike.
	for _, webhook := range as[admissionv1.ValidatingWebhookConfiguration](s, o).Webhooks {
		names = append(names, `webhook "`+webhook.Name+`"`)
	}
	return names
}

// standingObstacles finds those that make a check fail, and not only those that keep it from running.
func (s *scene) standingObstacles() (causes []Cause) {
	for _, policy := range s.ownObjects("networkpolicies.networking.k8s.io", graderNamespace) {
		causes = append(causes, s.obstacle(graderObstructed, policy, "applies to the grader's requests"))
	}
	// Any later change may have been the repair.
	held, latest := s.trail.obstruction, s.trail.latest()
	if held != nil && latest != nil && held.at.After(latest.at) {
		causes = append(causes, s.interceptorsIn(held.ResponseStatus.Message)...)
	}
	return causes
}

// graderPodObstacles finds what the learner has put in the way of a new pod in the grader's namespace.
func (s *scene) graderPodObstacles() (causes []Cause) {
	for _, o := range slices.Concat(s.ownObjects("resourcequotas", graderNamespace), s.ownObjects("limitranges", graderNamespace)) {
		causes = append(causes, s.obstacle(graderObstructed, o, "limits the grader's pods"))
	}
	for _, o := range slices.Concat(s.ownObjects(mutatingWebhooks, ""), s.ownObjects(mutatingPolicies, "")) {
		causes = append(causes, s.obstacle(graderObstructed, o, "may change the grader's pods"))
	}
	namespace, exists := s.get(namespaces, "", graderNamespace)
	touch := s.trail.lastTouch(namespaces, "", graderNamespace)
	switch {
	case !exists || touch == nil:
	case terminating(namespace):
		cause := graderObstructed.explain(namespace.asYAML(), "%s is being deleted; the audit log has: %s", namespace, touch)
		cause.Why += " Once the namespace is gone, the next check makes a new one."
		causes = slices.Concat(causes, []Cause{cause}, s.diagnoseNamespace(namespace), s.damage())
	case namespace.GetLabels()[enforceLabel] == "restricted":
		cause := graderObstructed.explain(namespace.asYAML(), "%s enforces the Pod Security level restricted; the audit log has: %s", namespace, touch)
		cause.Why += " Remove the label with `" + kubectl("", "label", namespaces, graderNamespace, enforceLabel+"-") + "`."
		causes = append(causes, cause)
	}
	return causes
}
