package incident

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/check"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/netpol"
	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/labs"
)

// A teamWorkload has what an app of the course says by its names: which objects belong to a workload, and who calls it.
type teamWorkload struct {
	own         map[string]string // names, by kind
	client      *Workload
	servicePort int32
	port        int32
	address     string // the value of Variable
}

func newTeamApp(pack labs.Pack, team *teamapp.App) (*App, error) {
	app := &App{Name: teamapp.ID(pack.Name), About: team.About, Workers: team.Workers, team: team, pack: pack}
	var err error
	app.manifests, err = parseManifests(team.Objects.YAML())
	if err != nil {
		return nil, err
	}
	for _, o := range app.manifests.filter(makesPods) {
		w := newWorkload(app, o)
		w.team = &teamWorkload{own: map[string]string{}}
		app.Workloads = append(app.Workloads, w)
	}
	for _, request := range team.Requests {
		app.addRequest(request)
	}
	for _, source := range team.Objects.Workloads() {
		w := app.Workload(source.Ref())
		w.findOwnObjects(source)
		w.findCall(source)
	}
	return app, nil
}

func (a *App) addRequest(request teamapp.Request) {
	first := request.Hops[0].Workload
	r := Request{
		Service:   request.Service.Namespace + "/" + request.Service.Name,
		Port:      int(request.Port),
		Body:      "^" + regexp.QuoteMeta(a.team.Objects.NameOf(first.Object)) + " is served",
		Complaint: fmt.Sprintf("Requests to Service `%s` fail.", request.Service.Name),
	}
	if via := request.Via; via != nil {
		kind := strings.ToLower(teamapp.KindOf(via))
		r.Via = via.GetNamespace() + "/" + kind + "/" + via.GetName()
		r.Host = request.Host
		r.Path = request.Path
		r.Complaint = fmt.Sprintf("Users cannot open `http://%s%s`.", r.Host, r.Path)
		if via.GetNamespace() == first.GetNamespace() {
			a.Workload(first.Ref()).team.own[kind] = via.GetName()
		}
	}
	for _, hop := range request.Hops {
		r.Through = append(r.Through, hop.Workload.Ref())
		w := a.Workload(hop.Workload.Ref()).team
		if w.port != 0 {
			continue // The first request that needs a workload is the one that its faults are planted for.
		}
		w.own["service"] = hop.Service.Name
		w.servicePort = hop.Port
		w.port = hop.Workload.Target(hop.Service, hop.Port)
		if hop.Client.Object != nil {
			w.client = a.Workload(hop.Client.Ref())
			w.own["networkpolicy"] = a.onlyPolicyFor(hop, w.port)
		}
	}
	a.Requests = append(a.Requests, r)
}

// onlyPolicyFor names the NetworkPolicy that lets a hop's client in, if there is just one and it is for this workload alone.
func (a *App) onlyPolicyFor(hop teamapp.Hop, port int32) string {
	objects := a.team.Objects
	allowing := netpol.Ingress(teamapp.All[*networkingv1.NetworkPolicy](objects), objects.Connection(hop.Client, hop.Workload, port)).Allowing
	if len(allowing) != 1 {
		return ""
	}
	selectsAnother := func(w teamapp.Workload) bool {
		return w.Object != hop.Workload.Object && w.Matches(allowing[0].Namespace, &allowing[0].Spec.PodSelector)
	}
	if slices.ContainsFunc(objects.Workloads(), selectsAnother) {
		return ""
	}
	return allowing[0].Name
}

func (w *Workload) findOwnObjects(source teamapp.Workload) {
	objects := w.App.team.Objects
	own := w.team.own
	own["serviceaccount"] = w.Pod.ServiceAccountName
	for _, budget := range teamapp.All[*policyv1.PodDisruptionBudget](objects) {
		if source.Matches(budget.Namespace, budget.Spec.Selector) {
			own["poddisruptionbudget"] = budget.Name
		}
	}
	for _, autoscaler := range teamapp.All[*autoscalingv2.HorizontalPodAutoscaler](objects) {
		if autoscaler.Namespace == w.Namespace && autoscaler.Spec.ScaleTargetRef.Name == w.Name {
			own["horizontalpodautoscaler"] = autoscaler.Name
		}
	}
	for _, volume := range w.Pod.Volumes {
		if claim := volume.PersistentVolumeClaim; claim != nil {
			own["persistentvolumeclaim"] = claim.ClaimName
		}
	}
	if from := w.Main.EnvFrom; len(from) == 1 && from[0].ConfigMapRef != nil && !ptr.Deref(from[0].ConfigMapRef.Optional, false) && from[0].Prefix == "" {
		own["configmap"] = from[0].ConfigMapRef.Name
	}
}

// findCall prefers one whose address a fault can change: it is in a variable that comes from no Secret.
func (w *Workload) findCall(source teamapp.Workload) {
	for _, call := range w.App.team.CallsOf(source) {
		backend, ok := w.App.team.Objects.Backend(call.Service)
		if !ok || w.Variable != "" {
			continue
		}
		w.Upstream = w.App.Workload(backend.Ref())
		if !call.Variable.InSecret && !strings.Contains(call.Variable.Value, "$") {
			w.Variable = call.Variable.Name
			w.team.address = call.Variable.Value
		}
	}
}

// The methods below are for the templates of what applies to any app.

// Played is true of an app of stand-ins.
func (a *App) Played() bool { return a.team != nil && a.team.IsPlayed() }

// Played is true of a stand-in.
func (w *Workload) Played() bool { return w.Main.Image == labapp.StandIn }

// ServicePort is the port of its own Service that requests use.
func (w *Workload) ServicePort() int32 { return w.team.servicePort }

// ProtectedBy is true if the objectives ask a protection of the first container.
func (w *Workload) ProtectedBy(name string) bool {
	return slices.Contains(check.ProtectionsOf(&w.Pod, w.Main), name)
}

// Bounded is true if a quota or a LimitRange could refuse its pods before any other fault shows.
func (w *Workload) Bounded() bool {
	return len(w.App.Quotas())+len(ofKind[corev1.LimitRange](w.App.manifests, "limitrange")) > 0
}

// Address is the value of Variable with another host.
func (w *Workload) Address(host string) string {
	own, _, _ := labapp.AddressIn(w.team.address)
	start := strings.LastIndex(w.team.address, "@") + 1
	if _, rest, isURL := strings.Cut(w.team.address, "://"); isURL && start == 0 {
		start = len(w.team.address) - len(rest)
	}
	return w.team.address[:start] + strings.Replace(w.team.address[start:], own, host, 1)
}

// Setting is a variable of the first container that has a plain value, and that no other refers to. It is nil if there is none.
func (w *Workload) Setting() *corev1.EnvVar {
	return w.findVariable(func(v corev1.EnvVar) bool {
		isUsed := slices.ContainsFunc(w.Main.Env, func(other corev1.EnvVar) bool { return strings.Contains(other.Value, "$("+v.Name+")") })
		return v.Value != "" && v.Name != labapp.RoleVariable && !isUsed && len(w.Main.EnvFrom) == 0 && !strings.Contains(v.Name, "PORT") && !strings.HasSuffix(v.Name, "_SERVICE_HOST")
	})
}

// SecretSetting is one that the container must get from a Secret, or nil.
func (w *Workload) SecretSetting() *corev1.EnvVar {
	return w.findVariable(func(v corev1.EnvVar) bool {
		return v.ValueFrom != nil && v.ValueFrom.SecretKeyRef != nil && !ptr.Deref(v.ValueFrom.SecretKeyRef.Optional, false)
	})
}

var plainName = regexp.MustCompile(`^[A-Z][A-Z0-9_]+$`)

func (w *Workload) findVariable(wanted func(corev1.EnvVar) bool) *corev1.EnvVar {
	for _, variable := range w.Main.Env {
		if plainName.MatchString(variable.Name) && wanted(variable) {
			return &variable
		}
	}
	return nil
}
