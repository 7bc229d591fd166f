// Package teamapp is a team's own system, as a pack holds it: its manifests, and a file that says who calls whom.
// From those it works out each stand-in's role, and the requests that show whether the whole works.
package teamapp

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
	"github.com/podschool/podschool/labs"
)

const (
	// Dir is the app's folder in a pack. A pack may have any other folder, such as app, for things of its own.
	Dir = "podschool-app"
	// File has what was inferred.
	File = Dir + "/app.toml"
	// ManifestsDir has the objects.
	ManifestsDir = Dir + "/manifests"

	// MaxWorkloads keeps an app within what the labs' clusters can run.
	MaxWorkloads = 40
	idSuffix     = ".app"
)

// ID is what --app calls the app of a pack.
func ID(pack string) string { return pack + idSuffix }

// An App is ready to be created: each stand-in has its role.
type App struct {
	About    string
	Workers  int
	Objects  Objects
	Calls    []Call
	Requests []Request
}

// A Call is one that a workload's first container makes.
type Call struct {
	From    Workload
	Service *corev1.Service
	Port    int32
	// Variable has the address, so that a change to it changes the call. Without one, the address is built in.
	Variable Setting
}

// A CallEntry is a Call as File has it.
type CallEntry struct {
	From    string `toml:"from"`
	To      string `toml:"to"`
	Setting string `toml:"setting"`
}

type manifest struct {
	About   string      `toml:"about"`
	Workers int         `toml:"workers"`
	Calls   []CallEntry `toml:"calls"`
}

// Load reads the app of a pack.
func Load(pack fs.FS) (*App, error) {
	var m manifest
	file, err := tomlfile.Read(pack, File, &m)
	if err != nil {
		return nil, err
	}
	a := &App{About: m.About, Workers: m.Workers}
	if err := a.readManifests(pack); err != nil {
		return nil, err
	}
	file.Require("about", m.About)
	if m.Workers < 1 || m.Workers > blueprint.MaxWorkers {
		file.Reject("workers", fmt.Sprintf("must be from 1 to %d", blueprint.MaxWorkers))
	}
	for i, entry := range m.Calls {
		call, err := a.Objects.ResolveCall(entry)
		if err != nil {
			file.Reject(fmt.Sprint("calls.", i), err.Error())
		}
		a.Calls = append(a.Calls, call)
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	if a.IsPlayed() {
		a.Requests = a.findRequests()
		a.admitRequests()
		a.cast()
	}
	a.Objects.Sort()
	return a, nil
}

func (a *App) readManifests(pack fs.FS) error {
	names, _ := fs.Glob(pack, ManifestsDir+"/*.yaml") // The pattern is valid.
	for _, name := range names {
		text, err := textfile.Read(pack, name)
		if err == nil {
			err = a.addObjects(text)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	workloads := a.Objects.Workloads()
	if len(workloads) > MaxWorkloads || !slices.ContainsFunc(workloads, func(w Workload) bool { return !w.IsBatch() }) {
		return fmt.Errorf("%s: an app has from 1 to %d workloads, and one at least keeps running", ManifestsDir, MaxWorkloads)
	}
	return nil
}

func (a *App) addObjects(text string) error {
	decoder := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(text))
	for {
		var u unstructured.Unstructured
		err := decoder.Decode(&u)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		o, err := Decode(&u)
		if err == nil {
			err = Validate(o)
		}
		if err != nil {
			return err
		}
		a.Objects = append(a.Objects, o)
	}
}

// Validate checks what podschool relies on. Names become parts of commands and of paths.
func Validate(o Object) error {
	name := strings.ReplaceAll(o.GetName(), ":", ".") // A role's name may have colons.
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return fmt.Errorf("%s %.80q needs a name of lower-case letters, digits, hyphens and dots", KindOf(o), o.GetName())
	}
	if HasNamespace(o) && len(validation.IsDNS1123Label(o.GetNamespace())) > 0 {
		return fmt.Errorf("%s needs a namespace, and %.80q is none", Describe(o), o.GetNamespace())
	}
	for _, w := range (Objects{o}).Workloads() {
		if len(w.Template.Spec.Containers) == 0 || w.Selector == nil && !w.IsBatch() {
			return fmt.Errorf("%s needs a container and a selector", Describe(o))
		}
	}
	return nil
}

// NameOf is how File names a workload or a Service.
func (objects Objects) NameOf(o Object) string {
	if len(objects.Namespaces()) == 1 {
		return o.GetName()
	}
	return o.GetName() + "." + o.GetNamespace()
}

// Namespaces lists those that have a workload.
func (objects Objects) Namespaces() []string {
	var names []string
	for _, w := range objects.Workloads() {
		names = append(names, w.GetNamespace())
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// ResolveCall says why the app could not make a call, if it could not.
func (objects Objects) ResolveCall(entry CallEntry) (Call, error) {
	workloads := objects.Workloads()
	at := slices.IndexFunc(workloads, func(w Workload) bool {
		return strings.EqualFold(entry.From, w.GetName()) || strings.EqualFold(entry.From, w.GetName()+"."+w.GetNamespace())
	})
	if at < 0 {
		return Call{}, fmt.Errorf("the app has no workload %.80q", entry.From)
	}
	from := workloads[at]
	host, port, _ := labapp.AddressIn(entry.To)
	service, exists := objects.Resolve(from.GetNamespace(), host)
	if !exists || len(objects.Selected(service)) == 0 {
		return Call{}, fmt.Errorf("%.80q is no Service of the app that has pods; write SERVICE:PORT, or SERVICE.NAMESPACE:PORT", entry.To)
	}
	if port == 0 && len(service.Spec.Ports) > 0 {
		port = service.Spec.Ports[0].Port
	}
	if slices.ContainsFunc(objects.Selected(service), func(w Workload) bool { return w.Target(service, port) == 0 }) {
		return Call{}, fmt.Errorf("the Service %s has no TCP port %d", service.Name, port)
	}
	if !objects.Allows(from, service, port) {
		return Call{}, fmt.Errorf("the NetworkPolicies keep %s from reaching %s", entry.From, entry.To)
	}
	call := Call{From: from, Service: service, Port: port}
	for _, variable := range objects.Variables(from.GetNamespace(), from.Main()) {
		host, ownPort, _ := labapp.AddressIn(variable.Value)
		named, _ := objects.Resolve(from.GetNamespace(), host)
		if variable.Name == entry.Setting && named == service && (ownPort == 0 || ownPort == port) {
			call.Variable = variable
		}
	}
	return call, nil
}

// IsPlayed is false of an app that has its real images.
func (a *App) IsPlayed() bool {
	return !slices.ContainsFunc(a.Objects.Workloads(), func(w Workload) bool { return w.Main().Image != labapp.StandIn })
}

// Steps are the files that set the app up in a lab, before its own steps. The last waits for the stand-ins.
func (a *App) Steps() map[string]string {
	waits := ""
	for _, w := range a.Objects.Workloads() {
		if !w.IsBatch() && a.IsPlayed() {
			waits += fmt.Sprintf("kubectl -n %s rollout status %s\n", w.GetNamespace(), w.Resource())
		}
	}
	return map[string]string{labs.AppObjects: a.Objects.YAML(), labs.AppWait: waits}
}
