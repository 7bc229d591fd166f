package diagnose

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/restmapper"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/suggest"
)

// ErrNotFound marks a question about something that the cluster does not have.
var ErrNotFound = errors.New("nothing to diagnose")

// A Diagnosis is what was found, and what was not looked at.
type Diagnosis struct {
	Causes      []Cause  `json:"causes"`
	NotExamined []string `json:"not_examined"` // the kinds of object that are there, and have no diagnosis
	NotTried    []string `json:"not_tried"`    // what files did not allow
}

// Why diagnoses a target, which is KIND/NAME as kubectl takes it. With no target, it
// diagnoses all of a namespace or, with none of those either, all of the cluster.
func (d *Diagnoser) Why(target, namespace string) Diagnosis {
	causes := append(d.machines().Faults(), d.DNS()...)
	var examined []snapshot.Object
	if target == "" {
		examined = d.everything(namespace)
		causes = append(causes, d.diagnoseAll(examined)...)
	} else if o, ok := d.findTarget(target, namespace); ok && o.Resource == snapshot.Namespaces {
		examined = d.everything(o.GetName())
		causes = append(causes, d.diagnoseAll(examined)...)
	} else if ok {
		examined = []snapshot.Object{o}
		causes = slices.Concat(causes, d.Diagnose(o), d.diagnoseUnasked(o), d.errorsInLogs(o.CurrentPods()), PinnedVersion(o), d.SharedNode(o))
	}
	// An old value may be harmless, and timing costs requests. So each is looked for only where nothing else is wrong.
	withPods := withTheirPods(examined)
	if onlyRemarks(causes) {
		causes = append(causes, d.outdatedAmong(withPods)...)
	}
	if onlyRemarks(causes) {
		causes = append(causes, d.slowness(withPods)...)
	}
	causes = d.hideSecrets(followToRoots(causes))
	return Diagnosis{Causes: causes, NotExamined: d.unexaminedKinds(examined), NotTried: d.untried()}
}

// withTheirPods adds to an object that was asked about the pods that it runs, or sends requests to.
func withTheirPods(examined []snapshot.Object) []snapshot.Object {
	if len(examined) != 1 {
		return examined
	}
	if examined[0].Resource == snapshot.Services {
		return examined[0].SelectedPods()
	}
	return slices.Concat(examined, examined[0].CurrentPods())
}

func (d *Diagnoser) findTarget(target, namespace string) (snapshot.Object, bool) {
	kindName, name, _ := strings.Cut(target, "/")
	if name == "" {
		d.Fail(fmt.Errorf("%w: write KIND/NAME, such as deployment/web", ErrNotFound))
		return snapshot.Object{}, false
	}
	resource := d.resourceCalled(strings.ToLower(kindName))
	api, listed := d.API(resource)
	if !listed && !d.HasCluster() {
		d.Fail(fmt.Errorf("%w: the files have no kind %.80q", ErrNotFound, kindName))
		return snapshot.Object{}, false
	}
	if !listed {
		d.Fail(fmt.Errorf("%w: the cluster stores no kind %.80q; `kubectl api-resources` lists them", ErrNotFound, kindName))
		return snapshot.Object{}, false
	}
	if !api.Namespaced {
		namespace = ""
	} else if namespace == "" {
		namespace = cmp.Or(d.impliedNamespace(resource, name), metav1.NamespaceDefault)
	}
	o, ok := d.Get(resource, namespace, name)
	if !ok {
		d.Fail(fmt.Errorf("%w: %s", ErrNotFound, d.describeMissing(resource, namespace, name)))
	}
	return o, ok
}

// resourceCalled is empty for a name that stands for no resource.
func (d *Diagnoser) resourceCalled(name string) string {
	if d.HasCluster() {
		discovery := memory.NewMemCacheClient(d.Cluster.Client.Discovery())
		mapper := restmapper.NewShortcutExpander(restmapper.NewDeferredDiscoveryRESTMapper(discovery), discovery, nil)
		mapped, _ := mapper.ResourceFor(schema.ParseGroupResource(name).WithVersion("")) // It is empty after an error.
		return mapped.GroupResource().String()
	}
	if kind, known, _ := snapshot.FindKind(name); known { // The files may have one that it does not know.
		return kind.Resource
	}
	for _, resource := range d.Resources() {
		api, _ := d.API(resource)
		plural, group, _ := strings.Cut(resource, ".")
		if short := strings.TrimSuffix(name, "."+group); short == plural || short == strings.ToLower(api.Kind) {
			return resource
		}
	}
	return ""
}

// impliedNamespace is the context's. Files have no context, so there it is that of the only object of that name.
func (d *Diagnoser) impliedNamespace(resource, name string) string {
	if d.HasCluster() {
		current, _ := d.Cluster.LearnerNamespace() // A broken kubeconfig must not stop the diagnosis.
		return current
	}
	if named := d.Named(resource, name); len(named) == 1 {
		return named[0].GetNamespace()
	}
	return ""
}

// clusterWide are the resources without a namespace that are diagnosed with the whole cluster.
var clusterWide = []string{
	snapshot.NodeGroups, snapshot.Nodes, snapshot.MutatingWebhooks, snapshot.ValidatingWebhooks,
	snapshot.APIServices, snapshot.CRDs, snapshot.ClusterRoleBindings,
}

// everything lists the objects of a namespace, or of the cluster, with those that hold others up first.
func (d *Diagnoser) everything(namespace string) []snapshot.Object {
	var names []string
	var all []snapshot.Object
	for _, o := range d.List(snapshot.Namespaces, "") {
		names = append(names, o.GetName())
		if namespace == "" || o.GetName() == namespace {
			all = append(all, o)
		}
	}
	if namespace == "" {
		for _, resource := range clusterWide {
			all = append(all, d.ListIfServed(resource, "")...)
		}
	}
	others := slices.DeleteFunc(d.List(snapshot.Everything, namespace), func(o snapshot.Object) bool { return snapshot.IsWorkload(o.Resource) })
	all = slices.Concat(all, d.Workloads(namespace), others)
	if len(all) == 0 && namespace != "" {
		for _, pod := range d.List(snapshot.Pods, "") { // Files may have no Namespace.
			names = append(names, pod.GetNamespace())
		}
		d.Fail(fmt.Errorf("%w: %w", ErrNotFound, suggest.Unknown("namespace", namespace, names)))
	}
	return all
}

func (d *Diagnoser) diagnoseAll(all []snapshot.Object) []Cause {
	ofResource := func(resource string) []snapshot.Object {
		return filter(all, func(o snapshot.Object) bool { return o.Resource == resource })
	}
	pods := ofResource(snapshot.Pods)
	d.fetchLogs(pods)
	d.tryBackends(ofResource(snapshot.Services))
	var causes []Cause
	for _, o := range all {
		causes = append(causes, d.diagnoseUnasked(o)...)
		// An owner's diagnosis covers its pods. A Node's is about draining it, which nobody has asked for.
		if d.hasDiagnosedOwner(o) || o.Resource == snapshot.Nodes {
			causes = append(causes, HeldByFinalizer(o)...)
		} else {
			causes = append(causes, slices.DeleteFunc(d.Diagnose(o), func(c Cause) bool { return d.isLooseEnd(o, c) })...)
		}
	}
	return withoutRemarks(append(causes, d.errorsInLogs(pods)...))
}

func (d *Diagnoser) hasDiagnosedOwner(o snapshot.Object) bool {
	if ref := metav1.GetControllerOfNoCopy(o); ref != nil && ref.Kind == "CronJob" {
		cronJob, exists := d.Get(snapshot.CronJobs, o.GetNamespace(), ref.Name)
		return exists && cronJob.GetUID() == ref.UID
	}
	_, owned := o.Owner()
	return owned
}

// diagnoseUnasked finds what is worth a word here, but would seldom explain an objective that names the object.
func (d *Diagnoser) diagnoseUnasked(o snapshot.Object) []Cause {
	switch {
	case o.Resource == snapshot.Nodes:
		return d.nodeHealth(o)
	case o.Resource == snapshot.Services:
		return d.pendingLoadBalancer(o)
	case o.Resource == snapshot.CronJobs:
		return ImplicitTimeZone(o)
	case o.Resource == snapshot.Pods:
		return slices.Concat(misspelledNdots(o), d.heldByLostNode(o), StaticPod(o))
	case d.isExamined(o.Resource):
		return nil
	}
	return d.unreadyCustomResource(o)
}

// errorsInLogs looks at one Ready pod of each workload on each node. The add-ons and the grader's pods log the failures of others.
func (d *Diagnoser) errorsInLogs(pods []snapshot.Object) []Cause {
	var causes []Cause
	for _, pod := range oneOnEachNode(pods) {
		namespace := pod.GetNamespace()
		if pod.IsReady() && namespace != blueprint.GraderNamespace && !slices.Contains(blueprint.AddOnNamespaces, namespace) {
			causes = append(causes, d.loggedErrors(pod)...)
		}
	}
	return causes
}

func (d *Diagnoser) fetchLogs(pods []snapshot.Object) {
	var sources []snapshot.LogSource
	for _, o := range oneOnEachNode(pods) {
		for _, c := range snapshot.ReportedContainers(o.Pod()) {
			if c.Status.State.Running != nil || c.LastEnd() != nil {
				sources = append(sources, snapshot.LogSource{Namespace: o.GetNamespace(), Pod: o.GetName(), Container: c.Name})
			}
		}
	}
	d.FetchLogs(sources)
}

// readForOthers are the resources that have no diagnosis of their own, but are a part of another's.
var readForOthers = []string{
	snapshot.ConfigMaps, snapshot.Endpoints, snapshot.EndpointSlices, snapshot.ResourceQuotas, snapshot.LimitRanges,
	"controllerrevisions.apps", "leases.coordination.k8s.io", "referencegrants.gateway.networking.k8s.io",
}

func (d *Diagnoser) isExamined(resource string) bool {
	_, hasOperator := operatorImages[resource]
	return hasOperator || d.diagnosisOf(resource) != nil || slices.Contains(readForOthers, resource)
}

func (d *Diagnoser) unexaminedKinds(all []snapshot.Object) []string {
	kinds := []string{}
	for _, o := range all {
		if !d.isExamined(o.Resource) && !slices.Contains(kinds, o.GetKind()) {
			kinds = append(kinds, o.GetKind())
		}
	}
	for i := range kinds {
		kinds[i] = plain.Line(kinds[i])
	}
	slices.Sort(kinds)
	return kinds
}

func (d *Diagnoser) untried() []string {
	untried := []string{}
	if d.HasCluster() {
		return untried
	}
	untried = append(untried, "connecting to a pod, creating one in a dry run, and checking RBAC rules against the API, which need a cluster")
	if !d.HasLogs() {
		untried = append(untried, "reading logs, which `kubectl cluster-info dump` saves")
	}
	if len(d.List(snapshot.Events, "")) == 0 {
		untried = append(untried, "reading events, which the files lack")
	}
	if lacked := d.NotSaved(); len(lacked) > 0 {
		untried = append(untried, "following references to kinds that the files have no whole list of: "+strings.Join(lacked, ", "))
	}
	return untried
}

func onlyRemarks(causes []Cause) bool {
	return !slices.ContainsFunc(causes, func(c Cause) bool { return !isRemark(c) })
}
