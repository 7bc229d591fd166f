package audit

import (
	"slices"
	"strings"
	"time"

	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/podschool/podschool/checkers/snapshot"
)

// actors tells the cluster's controllers from a learner who took one of their names, by
// impersonation, a minted token, a signed certificate or a pod of their own. Names prove
// nothing on a cluster that the learner administers, but each credential has an id.
type actors struct {
	ControlPlane  map[string]bool // by credential id
	SchedulerSeen bool

	PodTokens map[string]bool      // by credential id: those that a real kubelet got
	Pods      map[string]Program   // by UID: what each pod runs
	Installed map[string]bool      // by Program.Hash: what the cluster and the lab's set-up run
	Entered   map[string]time.Time // by NAMESPACE/NAME: when the learner first got into a pod
}

func newActors() actors {
	return actors{
		ControlPlane: map[string]bool{},
		PodTokens:    map[string]bool{},
		Pods:         map[string]Program{},
		Installed:    map[string]bool{},
		Entered:      map[string]time.Time{},
	}
}

func (a *actors) learn(request *Request, event *auditv1.Event, handedOver bool) {
	a.learnCredentials(request.Caller, event, handedOver)
	if request.Effect == NoEffect {
		return
	}
	if request.Subresource == "" && event.ResponseObject != nil && !request.IsDeletion() {
		a.learnProgram(request.Resource, event.ResponseObject.Raw, handedOver)
	}
	enters := request.Resource == snapshot.Pods && (request.IsExec() || request.Subresource == "ephemeralcontainers")
	pod := snapshot.Qualified(request.Namespace, request.Name)
	if enters && handedOver && !a.isControlPlane(request) && a.Entered[pod].IsZero() {
		a.Entered[pod] = request.At
	}
}

func (a *actors) learnCredentials(caller Caller, event *auditv1.Event, handedOver bool) {
	if caller.Credential == "" || strings.HasPrefix(caller.User, serviceaccount.ServiceAccountUsernamePrefix) {
		return // A token is judged by who got it.
	}
	systemName := strings.HasPrefix(caller.User, "system:") || strings.HasPrefix(caller.User, "podschool:")
	// Nothing waits for the scheduler to start, so it alone may first show after the handover.
	firstOfScheduler := caller.User == user.KubeScheduler && !a.SchedulerSeen
	if systemName && !handedOver || firstOfScheduler {
		a.ControlPlane[caller.Credential] = true
		a.SchedulerSeen = a.SchedulerSeen || firstOfScheduler
	}

	issued := event.Annotations[serviceaccount.IssuedCredentialIDAuditAnnotationKey]
	switch {
	case issued == "" || !a.ControlPlane[caller.Credential]:
	case caller.User == user.KubeControllerManager:
		a.ControlPlane[issued] = true
	case slices.Contains(event.User.Groups, user.NodesGroup):
		a.PodTokens[issued] = true
	}
}

var templateResources = []string{
	snapshot.Deployments, snapshot.ReplicaSets, snapshot.StatefulSets, snapshot.DaemonSets, snapshot.Jobs, snapshot.CronJobs,
}

func (a *actors) learnProgram(resource string, body []byte, handedOver bool) {
	isPod := resource == snapshot.Pods
	if !isPod && (handedOver || !slices.Contains(templateResources, resource)) {
		return
	}
	uid, program := ProgramIn(body)
	if isPod {
		a.Pods[uid] = program
	}
	if !handedOver && len(program.Images) > 0 {
		a.Installed[program.Hash] = true
	}
}

// isControlPlane is true of Kubernetes' own components, the embedded cluster's supervisor and the grader.
func (a *actors) isControlPlane(request *Request) bool {
	caller := request.Caller
	return a.ControlPlane[caller.Credential] || caller.Credential == "" && caller.User == user.APIServerUser
}

// isController is also true of a pod that runs a program which the learner did not supply, whichever of its tokens it uses.
func (a *actors) isController(request *Request) bool {
	if a.isControlPlane(request) {
		return true
	}
	program, known := a.Pods[request.Caller.PodUID]
	if !known || !a.PodTokens[request.Caller.Credential] {
		return false
	}
	if !program.IsOperator && !a.Installed[program.Hash] {
		return false
	}
	// Whoever gets into a pod can read its token.
	entered := a.Entered[snapshot.Qualified(program.Namespace, request.Caller.PodName)]
	return entered.IsZero() || request.At.Before(entered) || program.isOwnClient(request.Caller.UserAgent)
}
