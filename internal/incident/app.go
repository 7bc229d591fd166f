package incident

import (
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
	"github.com/podschool/podschool/labs"
)

// An App is a healthy set of manifests, with the requests that must work.
type App struct {
	Name       string    `toml:"-"`
	About      string    `toml:"about"`
	Workers    int       `toml:"workers"`
	BeforePods string    `toml:"before_pods"` // a script
	Requests   []Request `toml:"request"`

	Workloads []*Workload `toml:"-"`
	manifests manifests
	team      *teamapp.App // nil for an app of the course
	pack      labs.Pack
}

// A Request has the keys of the check serves.
type Request struct {
	Service   string   `toml:"service"`
	Port      int      `toml:"port"`
	Via       string   `toml:"via"`
	Host      string   `toml:"host"`
	Path      string   `toml:"path"`
	Body      string   `toml:"body"`
	Through   []string `toml:"through"` // the workloads that it needs, from the front
	Complaint string   `toml:"complaint"`
}

// A Workload is a place for a fault, and what the fault's templates see.
type Workload struct {
	App       *App
	Namespace string
	Name      string
	Kind      string // as in a manifest
	Replicas  int
	Labels    map[string]string // of its pods
	Pod       corev1.PodSpec
	Claims    []corev1.PersistentVolumeClaim // of a StatefulSet
	Main      corev1.Container               // the first container
	Program   string
	Schedule  string // of a CronJob

	Variable string    // that has the URL which it calls, if any does
	Upstream *Workload // that the URL leads to

	selector string
	team     *teamWorkload // nil in an app of the course
}

func loadApp(course fs.FS, name string) (*App, error) {
	app := &App{Name: baseName(name)}
	if _, err := tomlfile.Read(course, name, app); err != nil {
		return nil, err
	}
	manifestFile := strings.TrimSuffix(name, ".toml") + ".yaml"
	text, err := textfile.Read(course, manifestFile)
	if err != nil {
		return nil, err
	}
	app.manifests, err = parseManifests(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", manifestFile, err)
	}
	for _, o := range app.manifests.filter(makesPods) {
		app.Workloads = append(app.Workloads, newWorkload(app, o))
	}
	for _, w := range app.Workloads {
		w.findUpstream()
	}
	return app, nil
}

// workloadSpec has the fields that the kinds of workload have in common.
type workloadSpec struct {
	Replicas             *int                           `json:"replicas"`
	Template             corev1.PodTemplateSpec         `json:"template"`
	VolumeClaimTemplates []corev1.PersistentVolumeClaim `json:"volumeClaimTemplates"`
	Schedule             string                         `json:"schedule"`
	Selector             *metav1.LabelSelector          `json:"selector"`
	JobTemplate          *workloadObject                `json:"jobTemplate"`
}

type workloadObject struct {
	Spec workloadSpec `json:"spec"`
}

func newWorkload(app *App, o *unstructured.Unstructured) *Workload {
	spec := as[workloadObject](o).Spec
	schedule := spec.Schedule
	if spec.JobTemplate != nil {
		spec = spec.JobTemplate.Spec
	}
	main := spec.Template.Spec.Containers[0]
	program := "" // of an image that podschool does not know
	if line := snapshot.CommandLine(main); len(line) > 0 {
		program = line[0]
	}
	return &Workload{
		selector:  metav1.FormatLabelSelector(spec.Selector),
		App:       app,
		Namespace: o.GetNamespace(),
		Name:      o.GetName(),
		Kind:      o.GetKind(),
		Replicas:  ptr.Deref(spec.Replicas, 1),
		Labels:    spec.Template.Labels,
		Pod:       spec.Template.Spec,
		Claims:    spec.VolumeClaimTemplates,
		Main:      main,
		Program:   program,
		Schedule:  schedule,
	}
}

// findUpstream goes by the rule that a Service has the name of its workload.
func (w *Workload) findUpstream() {
	for _, variable := range w.Main.Env {
		target, err := url.Parse(variable.Value)
		if err != nil || target.Host == "" {
			continue
		}
		w.Variable = variable.Name
		host := target.Hostname()
		for _, service := range ofKind[corev1.Service](w.App.manifests, "service") {
			if service.Name == host && service.Spec.ExternalName != "" {
				host = service.Spec.ExternalName
			}
		}
		name, _, _ := strings.Cut(host, ".")
		w.Upstream = w.App.Workload(name)
	}
}

// Workload takes a name or a Ref. It is nil if the app has no such workload.
func (a *App) Workload(name string) *Workload {
	at := slices.IndexFunc(a.Workloads, func(w *Workload) bool { return w.isCalled(name) })
	if at < 0 {
		return nil
	}
	return a.Workloads[at]
}

func (w *Workload) isCalled(name string) bool { return name == w.Name || name == w.Ref() }

// Ref names the workload as lab.toml does.
func (w *Workload) Ref() string { return w.Namespace + "/" + w.Resource() }

// Resource names it as kubectl does.
func (w *Workload) Resource() string { return strings.ToLower(w.Kind) + "/" + w.Name }

// Title names it in Markdown.
func (w *Workload) Title() string { return w.Kind + " `" + w.Name + "`" }

// Selector picks its pods.
func (w *Workload) Selector() string {
	if w.team != nil {
		return w.selector
	}
	return labels.Set{"app": w.Labels["app"]}.String()
}

// IsBatch is true of a Job and of a CronJob.
func (w *Workload) IsBatch() bool { return w.Kind == "Job" || w.Kind == "CronJob" }

// Port is the one that requests reach it at, or else the first that its first container declares, or 0.
func (w *Workload) Port() int32 {
	if w.team != nil && w.team.port != 0 {
		return w.team.port
	}
	if len(w.Main.Ports) == 0 {
		return 0
	}
	return w.Main.Ports[0].ContainerPort
}

// Own names the object of a kind that belongs to the workload. In an app of the course, that has the workload's name.
func (w *Workload) Own(kind string) string {
	if w.team != nil {
		return w.team.own[kind]
	}
	return w.Name
}

// Has reports whether the app has an object: KIND for its own, KIND/NAME, or NAMESPACE/KIND/NAME.
func (w *Workload) Has(object string) bool { return w.App.manifests.index(w.resolve(object)) >= 0 }

func (w *Workload) resolve(object string) string {
	if !strings.Contains(object, "/") {
		object += "/" + w.Own(object)
	}
	if w.App.manifests.index(object) >= 0 {
		return object // It is whole, or has no namespace.
	}
	return string(snapshot.Ref(object).In(w.Namespace))
}

// Service is its own, or nil.
func (w *Workload) Service() *corev1.Service {
	at := w.App.manifests.index(w.resolve("service"))
	if at < 0 {
		return nil
	}
	return as[corev1.Service](w.App.manifests[at])
}

// Value is what the manifest gives an environment variable of the first container, or empty.
func (w *Workload) Value(name string) string {
	if w.team != nil && name == w.Variable {
		return w.team.address
	}
	for _, variable := range w.Main.Env {
		if variable.Name == name {
			return variable.Value
		}
	}
	return ""
}

type keyValues struct {
	Data       map[string]string `json:"data"`
	StringData map[string]string `json:"stringData"`
}

// Data is the value of a key in a ConfigMap or a Secret, which is named as for Has.
func (w *Workload) Data(object, key string) string {
	at := w.App.manifests.index(w.resolve(object))
	if at < 0 {
		return ""
	}
	content := as[keyValues](w.App.manifests[at])
	return content.Data[key] + content.StringData[key]
}

// Client is the workload before this one on the way of a request, or nil.
func (w *Workload) Client() *Workload {
	if w.team != nil {
		return w.team.client
	}
	for _, r := range w.requests() {
		if at := slices.Index(r.Through, w.Name); at > 0 {
			return w.App.Workload(r.Through[at-1])
		}
	}
	return nil
}

// requests lists those that need the workload.
func (w *Workload) requests() []Request {
	return slices.DeleteFunc(slices.Clone(w.App.Requests), func(r Request) bool { return !slices.ContainsFunc(r.Through, w.isCalled) })
}
