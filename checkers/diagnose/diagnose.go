// Package diagnose finds the causes of failures in what a cluster shows. It knows nothing of labs.
package diagnose

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/checkers/audit"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
)

// A Diagnoser explains what is wrong with a cluster's objects.
type Diagnoser struct {
	*snapshot.Snapshot
	History audit.History
	System  []snapshot.Fingerprint // the cluster's own objects, as they were when the lab began

	inspected         bool
	inspectedMachines Machines
	derived           derived
}

// derived is what has been worked out from one reading of the objects.
type derived struct {
	reading    int
	hiders     map[int]*strings.Replacer // by the shortest value that they hide
	policies   map[string][]*networkingv1.NetworkPolicy
	trials     map[trialKey]probe.Connection
	ruleOwners map[ingressRule]snapshot.Object // the oldest Ingress with each
	calls      map[call]bool                   // nil until isCalled is asked
	served     map[string]map[types.UID]bool   // by namespace, the workloads that some Service leads to
	following  map[types.UID]bool              // the workloads whose upstreams are being looked at
}

// known starts afresh whenever the snapshot does.
func (d *Diagnoser) known() *derived {
	if d.derived.reading != d.Reading() {
		d.derived = derived{
			reading:   d.Reading(),
			hiders:    map[int]*strings.Replacer{},
			policies:  map[string][]*networkingv1.NetworkPolicy{},
			trials:    map[trialKey]probe.Connection{},
			served:    map[string]map[types.UID]bool{},
			following: map[types.UID]bool{},
		}
	}
	return &d.derived
}

// Diagnose finds what is wrong with an object, and with what it depends on.
// It knows nothing of the lab, so it explains a fresh mistake as well as a planted one.
func (d *Diagnoser) Diagnose(o snapshot.Object) []Cause {
	if causes := d.stranded(o); causes != nil {
		return causes
	}
	switch o.Resource {
	case snapshot.Stores:
		return d.diagnoseStore(o)
	case snapshot.NodeGroups:
		return d.diagnoseNodeGroup(o)
	}
	causes := slices.Concat(HeldByFinalizer(o), d.heldByLostNode(o), d.revertedByOwner(o))
	if diagnose := d.diagnosisOf(o.Resource); diagnose != nil {
		causes = append(causes, diagnose(o)...)
	}
	return append(causes, d.valuesNotInEffect(o)...)
}

// diagnosisOf is nil for a resource that has no diagnosis of its own.
func (d *Diagnoser) diagnosisOf(resource string) func(snapshot.Object) []Cause {
	switch resource {
	case snapshot.Namespaces:
		return d.diagnoseNamespace
	case snapshot.Deployments, snapshot.ReplicaSets, snapshot.StatefulSets, snapshot.DaemonSets, snapshot.Jobs:
		return d.diagnoseWorkload
	case snapshot.CronJobs:
		return d.diagnoseCronJob
	case snapshot.Nodes:
		return func(o snapshot.Object) []Cause {
			return slices.Concat(d.machines().named(o.GetName()).Faults, d.diagnoseNode(o))
		}
	case snapshot.Pods:
		return d.Pod
	case snapshot.Services:
		return d.diagnoseService
	case snapshot.NetworkPolicies:
		return d.diagnosePolicy
	case snapshot.Ingresses:
		return d.diagnoseIngress
	case snapshot.Gateways:
		return d.diagnoseGateway
	case snapshot.HTTPRoutes:
		return d.diagnoseRoute
	case snapshot.PVCs:
		return func(o snapshot.Object) []Cause {
			return slices.Concat(d.stuckPVC(o), d.leftOverPVC(o), d.earlierVolume(o))
		}
	case snapshot.PDBs:
		return d.PDB
	case snapshot.HPAs:
		return d.diagnoseAutoscaler
	case snapshot.Roles, snapshot.ClusterRoles:
		return d.diagnoseRole
	case snapshot.RoleBindings, snapshot.ClusterRoleBindings:
		return d.diagnoseBinding
	case snapshot.ServiceAccounts:
		return func(o snapshot.Object) []Cause { return d.ServiceAccount(o.GetNamespace(), o.GetName()) }
	case snapshot.ValidatingWebhooks, snapshot.MutatingWebhooks:
		return d.diagnoseWebhooks
	case snapshot.CRDs:
		return d.diagnoseCRD
	case snapshot.APIServices:
		return d.diagnoseAPIService
	case snapshot.Secrets:
		return d.diagnoseRelease
	}
	return nil
}

// Pod checks each step from scheduling to readiness, and stops at the first that failed.
func (d *Diagnoser) Pod(o snapshot.Object) []Cause {
	pod := o.Pod()
	if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded {
		return nil
	}
	type podStep func(snapshot.Object, *corev1.Pod) []Cause
	steps := []podStep{d.diagnosePodPVCs, d.Scheduling}
	if pod.Spec.NodeName != "" {
		steps = []podStep{d.missingNode, d.diagnoseImages, d.diagnoseConfig, d.diagnoseCrashes, d.diagnoseNames, d.diagnoseReadiness}
	}
	for _, step := range steps {
		causes := step(o, pod)
		// A hundred pods of one workload fail for one reason.
		for i := range causes {
			causes[i].root = o.TopOwner().String()
		}
		if len(causes) > 0 {
			return d.leadingTo(causes[:1], func() []Cause { return append(endedByKubelet(o, pod), wrongUnits(o, pod)...) })
		}
	}
	return nil
}

// Pods diagnoses several pods, except those that a rollout is about to replace.
func (d *Diagnoser) Pods(all []snapshot.Object) []Cause {
	var causes []Cause
	for _, pod := range all {
		if !pod.Superseded() {
			causes = append(causes, d.Pod(pod)...)
		}
	}
	return causes
}

// WholeCluster stands for the namespace of cluster-scoped objects. Only the operators work on those.
const WholeCluster = "*"

// WorkUnderWay names something that controllers are doing in a namespace and can finish, if there is any.
func (d *Diagnoser) WorkUnderWay(namespace string) string {
	if namespace == "" {
		return ""
	}
	if change := d.nodeChange(); change != "" {
		return change
	}
	if work := d.operatorAtWork(); work != "" || namespace == WholeCluster {
		return work
	}
	candidates := slices.Concat(
		d.Workloads(namespace),
		d.List(snapshot.ReplicaSets, namespace),
		d.List(snapshot.CronJobs, namespace),
		d.List(snapshot.Jobs, namespace),
		d.List(snapshot.Pods, namespace),
		d.List(snapshot.PDBs, namespace),
		d.List(snapshot.HPAs, namespace),
		filter(d.List(snapshot.PVCs, namespace), d.isAboutToGo),
		filter(slices.Concat(d.List(snapshot.Ingresses, namespace), d.ListIfServed(snapshot.Gateways, namespace)), d.awaitsAddress),
	)
	if o, ok := d.Get(snapshot.Namespaces, "", namespace); ok {
		candidates = append([]snapshot.Object{o}, candidates...)
	}
	for _, o := range candidates {
		if work := d.workOn(o); work != "" && !Blocked(append(HeldByFinalizer(o), d.Diagnose(o)...)) {
			return work
		}
	}
	return ""
}

func (d *Diagnoser) workOn(o snapshot.Object) string {
	switch {
	case o.GetDeletionTimestamp() != nil && o.Resource == snapshot.Namespaces:
		return "nothing blocks its deletion, and the namespace controller can take a minute to try again"
	case o.GetDeletionTimestamp() != nil:
		return o.String() + " is terminating"
	case o.Resource == snapshot.Pods && metav1.GetControllerOf(o) == nil && o.Pod().Status.Phase == corev1.PodPending:
		return o.String() + " is starting"
	case o.Resource == snapshot.Ingresses || o.Resource == snapshot.Gateways:
		return o.String() + " is about to get its address"
	case o.Resource == snapshot.PDBs && d.PDBIsBehind(o):
		return o.String() + " has not counted its pods yet"
	case o.Resource == snapshot.HPAs && (!o.Observed() || d.inactiveCondition(o) != nil):
		return o.String() + " has no metrics yet"
	case o.Resource == snapshot.CronJobs && d.isAboutToRun(o):
		return o.String() + " is about to create a Job"
	case o.Resource == snapshot.Jobs && d.jobMayComplete(o):
		return o.String() + " is running"
	case !o.RolledOut():
		return o.String() + " is rolling out"
	}
	return ""
}
