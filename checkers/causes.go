package checkers

import (
	"fmt"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/podschool/podschool/internal/plain"
)

type causeID string

const (
	finalizerHolds   causeID = "finalizer-holds-object"
	discoveryFails   causeID = "api-discovery-fails"
	objectStranded   causeID = "object-stranded"
	objectMissing    causeID = "object-missing"
	objectChanged    causeID = "object-changed"
	objectDestroyed  causeID = "object-destroyed"
	objectOwnerless  causeID = "object-ownerless"
	selectorPinned   causeID = "selector-pins-version"
	selectsNothing   causeID = "service-selects-nothing"
	selectsSeveral   causeID = "service-selects-several-workloads"
	portMismatch     causeID = "service-port-mismatch"
	rolloutPaused    causeID = "rollout-paused"
	podRefused       causeID = "pod-refused"
	podUnschedulable causeID = "pod-unschedulable"
	imageUnavailable causeID = "image-unavailable"
	configMissing    causeID = "container-config-missing"
	containerCrashes causeID = "container-crashes"
	podNotReady      causeID = "pod-not-ready"
	requestsLost     causeID = "requests-lost"
	counterDisturbed causeID = "counter-disturbed"
	ruleBroken       causeID = "rule-broken"
)

const onlyReset = "This cannot be undone: only `podschool reset` helps."

type mechanism struct {
	why, section string
	blocks       bool // no controller gets past it, so waiting is of no use
}

var mechanisms = map[causeID]mechanism{
	finalizerHolds: {
		why: "A deleted object stays until each finalizer is taken off it, normally by the controller that put it there. " +
			"A namespace stays for as long as anything is in it.",
		section: "namespaces/finalizers", blocks: true,
	},
	discoveryFails: {
		why:     "The namespace controller must list every API to know that a namespace is empty, and it does not give up on one that fails to answer.",
		section: "namespaces/how-a-namespace-is-deleted", blocks: true,
	},
	objectStranded: {
		why:     "The Namespace went before its contents did. They are still stored, and will be part of any new namespace of that name.",
		section: "namespaces/why-forcing-strands-objects",
	},
	objectMissing:   {why: "The objective is about an object of exactly this name, in this namespace."},
	objectChanged:   {why: "This object belongs to somebody else's work. It counts as unharmed again once it is as it was."},
	objectDestroyed: {why: "A new object of the same name has a new UID, and is not the one that was lost. " + onlyReset},
	objectOwnerless: {
		why:     "No controller owns it, so no rollout will replace it and nothing will clean it up. An owner adopts only what its selector matches.",
		section: "labels/selectors-and-ownership",
	},
	selectorPinned: {
		why: "A selector must go on matching while the pods change. A Deployment's cannot be edited and must match its template, " +
			"so the next version is refused; a Service's would leave the next version's pods out.",
		section: "labels/selectors-cannot-change",
	},
	selectsNothing: {
		why:     "A Service sends requests only to pods of its namespace that carry every label of its selector.",
		section: "labels/selectors",
	},
	selectsSeveral: {
		why:     "A Service goes by labels alone, and never asks who owns a pod.",
		section: "labels/selectors-and-ownership",
	},
	portMismatch:     {why: "Clients connect to a Service's port, and it forwards to the targetPort, where the container must listen."},
	rolloutPaused:    {why: "A paused Deployment accepts a new template, but does not roll it out.", blocks: true},
	podRefused:       {why: "The API server refused the pod, so it never existed: the reason is on its owner.", blocks: true},
	podUnschedulable: {why: "The scheduler found no node that meets the pod's requests and constraints.", blocks: true},
	imageUnavailable: {why: "The node does not have the image, and cannot pull it.", blocks: true},
	configMissing:    {why: "The kubelet cannot build the container from the pod's spec, so it never starts.", blocks: true},
	containerCrashes: {why: "The container ends soon after each start, and the kubelet waits longer before each new try.", blocks: true},
	podNotReady:      {why: "A pod that is not Ready gets no requests from a Service, and holds up a rollout.", blocks: true},
	requestsLost: {
		why: "A Service answers only while a pod that it selects can serve. " + onlyReset,
	},
	counterDisturbed: {why: "Without an unbroken count, nothing shows that no request was lost. " + onlyReset},
	ruleBroken:       {why: onlyReset},
}

// IsCause reports whether the grader knows a cause by this id.
func IsCause(id string) bool { return mechanisms[causeID(id)].why != "" }

func explain(id causeID, next, format string, args ...any) Cause {
	return Cause{
		ID: string(id), Evidence: plain.Line(fmt.Sprintf(format, args...)), Next: plain.Line(next),
		Why: mechanisms[id].why, Section: mechanisms[id].section,
	}
}

// kubectl spells a command that is safe to paste, whatever an object is called.
func kubectl(namespace string, args ...string) string {
	if namespace != "" {
		args = append([]string{"-n", namespace}, args...)
	}
	return "kubectl " + shellescape.QuoteCommand(args)
}

func blocked(causes []Cause) bool {
	return slices.ContainsFunc(causes, func(c Cause) bool { return mechanisms[causeID(c.ID)].blocks })
}

// distinct keeps the first few examples of each cause: a hundred pods fail for one reason.
func distinct(causes []Cause) (kept []Cause) {
	const examples = 2
	seen := map[string]int{}
	for _, cause := range causes {
		if seen[cause.ID] < examples && !slices.Contains(kept, cause) {
			kept = append(kept, cause)
			seen[cause.ID]++
		}
	}
	return kept
}
