package checkers

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
)

// actors tells the cluster's controllers from a learner who took one of their names, by
// impersonation, a minted token, a signed certificate or a pod of their own. Names prove
// nothing on a cluster that the learner administers, but each credential has an id.
type actors struct {
	controlPlane  map[string]bool // by credential id
	schedulerSeen bool

	podTokens map[string]bool       // by credential id: those that a real kubelet got
	pods      map[types.UID]program // what each pod runs
	installed []program             // what the cluster and the lab's set-up run
	entered   map[string]time.Time  // by NAMESPACE/NAME: when the learner first got into a pod
}

func newActors() *actors {
	return &actors{controlPlane: map[string]bool{}, podTokens: map[string]bool{}, pods: map[types.UID]program{}, entered: map[string]time.Time{}}
}

func extra(event *auditv1.Event, key string) string { return strings.Join(event.User.Extra[key], ",") }

func (a *actors) learn(request change, handedOver bool) {
	a.learnCredentials(request.Event, handedOver)
	if request.effect == noEffect {
		return
	}
	ref := request.ObjectRef
	if ref.Subresource == "" {
		a.learnProgram(request, handedOver)
	}
	enters := request.resource() == pods && slices.Contains([]string{"exec", "attach", "ephemeralcontainers"}, ref.Subresource)
	pod := qualified(ref.Namespace, ref.Name)
	if enters && handedOver && !a.isControlPlane(request.Event) && a.entered[pod].IsZero() {
		a.entered[pod] = request.at
	}
}

func (a *actors) learnCredentials(event *auditv1.Event, handedOver bool) {
	name, id := event.User.Username, extra(event, user.CredentialIDKey)
	if id == "" || strings.HasPrefix(name, serviceaccount.ServiceAccountUsernamePrefix) {
		return // A token is judged by who got it.
	}
	ownName := strings.HasPrefix(name, "system:") || strings.HasPrefix(name, "podschool:")
	// Nothing waits for the scheduler to start, so it alone may first show after the handover.
	firstOfScheduler := name == user.KubeScheduler && !a.schedulerSeen
	if ownName && !handedOver || firstOfScheduler {
		a.controlPlane[id] = true
		a.schedulerSeen = a.schedulerSeen || firstOfScheduler
	}

	issued := event.Annotations[serviceaccount.IssuedCredentialIDAuditAnnotationKey]
	switch {
	case issued == "" || !a.controlPlane[id]:
	case name == user.KubeControllerManager:
		a.controlPlane[issued] = true
	case slices.Contains(event.User.Groups, user.NodesGroup):
		a.podTokens[issued] = true
	}
}

func (a *actors) learnProgram(request change, handedOver bool) {
	isPod := request.resource() == pods
	hasTemplate := slices.Contains([]string{deployments, replicaSets, statefulSets, daemonSets, jobs, "cronjobs.batch"}, request.resource())
	if request.ResponseObject == nil || request.isDeletion() || !isPod && (handedOver || !hasTemplate) {
		return
	}
	uid, runs := programIn(request.ResponseObject.Raw)
	if isPod {
		a.pods[uid] = runs
	}
	if !handedOver {
		a.installed = append(a.installed, runs)
	}
}

// isControlPlane is true of Kubernetes' own components, the embedded cluster's supervisor and the grader.
func (a *actors) isControlPlane(event *auditv1.Event) bool {
	id := extra(event, user.CredentialIDKey)
	return a.controlPlane[id] || id == "" && event.User.Username == user.APIServerUser
}

// isController is also true of a pod that runs a program which the learner did not supply, whichever of its tokens it uses.
func (a *actors) isController(request change) bool {
	if a.isControlPlane(request.Event) {
		return true
	}
	runs, known := a.pods[types.UID(extra(request.Event, serviceaccount.PodUIDKey))]
	if !known || !a.podTokens[extra(request.Event, user.CredentialIDKey)] {
		return false
	}
	if !runs.isOperator() && !slices.ContainsFunc(a.installed, runs.equal) {
		return false
	}
	// Whoever gets into a pod can read its token.
	entered := a.entered[qualified(runs.namespace, extra(request.Event, serviceaccount.PodNameKey))]
	return entered.IsZero() || request.at.Before(entered) || runs.isOwnClient(request.UserAgent)
}
