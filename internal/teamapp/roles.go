package teamapp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/internal/labapp"
)

// maxFiles is enough to tell whether a container's volumes are mounted.
const maxFiles = 10

// cast gives each stand-in its role.
func (a *App) cast() {
	for _, w := range a.Objects.Workloads() {
		var taken []int32 // The containers of a pod share their ports.
		for i, c := range w.Containers() {
			if c.Image != labapp.StandIn {
				continue
			}
			role := a.needsOf(w, c)
			isInit := i >= len(w.Template.Spec.Containers) && c.RestartPolicy == nil
			role.Once = isInit || w.IsBatch() && i < len(w.Template.Spec.Containers)
			if !role.Once {
				a.addPorts(&role, w, c, taken)
				taken = append(taken, role.Ports...)
			}
			if c == w.Main() {
				role.Calls = a.dependenciesOf(w)
			}
			text, _ := json.Marshal(role) // It has only strings and numbers.
			c.Env = append(c.Env, corev1.EnvVar{Name: labapp.RoleVariable, Value: strings.ReplaceAll(string(text), "$", "$$")})
		}
	}
}

func (a *App) needsOf(w Workload, c *corev1.Container) labapp.Role {
	role := labapp.Role{Name: a.Objects.NameOf(w.Object)}
	for _, variable := range a.Objects.Variables(w.GetNamespace(), c) {
		role.Variables = append(role.Variables, variable.Name)
	}
	files := a.Objects.Files(w, c)
	for _, file := range files[:min(len(files), maxFiles)] {
		role.Files = append(role.Files, file.Name)
	}
	return role
}

func (a *App) addPorts(role *labapp.Role, w Workload, c *corev1.Container, taken []int32) {
	var ports []int32
	for _, port := range c.Ports {
		if IsTCP(port.Protocol) {
			ports = append(ports, port.ContainerPort)
		}
	}
	for _, probe := range Probes(c) {
		ports = append(ports, w.PortNumber(diagnose.PortOf(probe)))
	}
	if c == w.Main() {
		ports = append(ports, a.servedPorts(w)...)
	}
	for _, port := range ports {
		if port != 0 && !slices.Contains(taken, port) && !slices.Contains(role.Ports, port) {
			role.Ports = append(role.Ports, port)
		}
	}
	// Another container's probe may ask at one of these ports.
	for _, other := range w.Containers() {
		for _, probe := range Probes(other) {
			port := w.PortNumber(diagnose.PortOf(probe))
			if probe.HTTPGet == nil || !slices.Contains(role.Ports, port) {
				continue
			}
			path, _, _ := strings.Cut(probe.HTTPGet.Path, "?")
			role.ProbePaths = append(role.ProbePaths, "/"+strings.TrimPrefix(path, "/"))
			if probe.HTTPGet.Scheme == corev1.URISchemeHTTPS {
				role.TLSPorts = append(role.TLSPorts, port)
			}
		}
	}
	role.ProbePaths = slices.Compact(slices.Sorted(slices.Values(role.ProbePaths)))
}

// servedPorts lists the pod's ports that a Service leads to. Many apps declare none of those.
func (a *App) servedPorts(w Workload) []int32 {
	var ports []int32
	for _, service := range All[*corev1.Service](a.Objects) {
		for _, port := range service.Spec.Ports {
			if w.IsSelectedBy(service) && IsTCP(port.Protocol) {
				ports = append(ports, w.Target(service, port.Port), w.PortNumber(port.TargetPort))
			}
		}
	}
	return ports
}

// CallsOf lists those that a workload makes.
func (a *App) CallsOf(w Workload) []Call {
	return slices.DeleteFunc(slices.Clone(a.Calls), func(call Call) bool { return call.From.Object != w.Object })
}

func (a *App) dependenciesOf(w Workload) []labapp.Dependency {
	var all []labapp.Dependency
	for _, call := range a.CallsOf(w) {
		host := call.Service.Name
		if call.Service.Namespace != w.GetNamespace() {
			host += "." + call.Service.Namespace
		}
		dependency := labapp.Dependency{Address: fmt.Sprint(host, ":", call.Port)}
		if call.Variable.Name != "" {
			dependency = labapp.Dependency{Variable: call.Variable.Name, Port: call.Port}
		}
		all = append(all, dependency)
	}
	return all
}
