package diagnose

import (
	"cmp"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
)

// commonPorts are tried for a server that declares no port, or a wrong one.
var commonPorts = []int32{80, 8080, 8000, 3000, 5000, 9000, 443, 8443}

type trialKey struct {
	pod    types.UID
	port   int32
	inside bool
}

// A trial is a connection to a port of a pod.
type trial struct {
	pod    *corev1.Pod
	port   int32
	inside bool // on the pod's loopback address
}

func (t trial) key() trialKey { return trialKey{t.pod.UID, t.port, t.inside} }

// fromOutside is a trial on the pod's own address, unless a NetworkPolicy would only make that time out.
func (d *Diagnoser) fromOutside(pod *corev1.Pod, port int32) trial {
	return trial{pod: pod, port: port, inside: d.isIsolated(pod)}
}

// canTry is false of files, which give no way to a pod.
func (d *Diagnoser) canTry() bool { return d.HasCluster() && d.Cluster.Config != nil }

// try makes the trials side by side, and remembers their outcomes.
func (d *Diagnoser) try(trials []trial) {
	const parallel = 16
	if !d.canTry() {
		return
	}
	trials = filter(trials, func(t trial) bool {
		_, made := d.known().trials[t.key()]
		return !made && t.pod.Status.PodIP != "" && t.port != 0
	})
	outcomes := make([]probe.Connection, len(trials))
	var group errgroup.Group
	group.SetLimit(parallel)
	for i, t := range trials {
		connect := probe.Connect
		if t.inside {
			connect = probe.ConnectOnLoopback
		}
		group.Go(func() error {
			outcomes[i] = connect(d.Snapshot, t.pod, t.port)
			return nil
		})
	}
	_ = group.Wait() // None fails.
	for i, t := range trials {
		d.known().trials[t.key()] = outcomes[i]
	}
}

func (d *Diagnoser) outcome(t trial) probe.Connection {
	d.try([]trial{t})
	return d.known().trials[t.key()]
}

// connect tells whether a pod takes connections on a port.
func (d *Diagnoser) connect(o snapshot.Object, port int32) probe.Connection {
	pod := o.Pod()
	if passesProbeOn(pod, port) {
		return probe.Accepted
	}
	return d.outcome(d.fromOutside(pod, port))
}

func (d *Diagnoser) connectInside(o snapshot.Object, port int32) probe.Connection {
	return d.outcome(trial{pod: o.Pod(), port: port, inside: true})
}

// passesProbeOn is true if the kubelet has already made the trial.
func passesProbeOn(pod *corev1.Pod, port int32) bool {
	return slices.ContainsFunc(snapshot.ReportedContainers(pod), func(c snapshot.Container) bool {
		return c.Status.Ready && c.ReadinessProbe != nil && numberOf([]corev1.Container{c.Container}, PortOf(c.ReadinessProbe)) == port
	})
}

// otherOpenPort finds a port that a pod does listen on, or returns 0.
func (d *Diagnoser) otherOpenPort(o snapshot.Object, closed int32) int32 {
	pod := o.Pod()
	candidates := slices.DeleteFunc(slices.Concat(likelyPorts(pod), commonPorts), func(port int32) bool { return port == closed })
	var trials []trial
	for _, port := range candidates {
		if passesProbeOn(pod, port) {
			return port
		}
		trials = append(trials, d.fromOutside(pod, port))
	}
	d.try(trials)
	for _, t := range trials {
		if d.known().trials[t.key()] == probe.Accepted {
			return t.port
		}
	}
	return 0
}

// likelyPorts lists those that a pod declares, and the numbers in its variables and arguments that may be one.
func likelyPorts(pod *corev1.Pod) []int32 {
	const most = 12
	ports := declaredPorts(snapshot.Containers(pod))
	for _, c := range snapshot.Containers(pod) {
		texts := slices.Concat(c.Command, c.Args)
		for _, variable := range c.Env {
			texts = append(texts, variable.Value)
		}
		if c.ReadinessProbe != nil {
			texts = append(texts, strconv.Itoa(int(PortOf(c.ReadinessProbe).IntVal)))
		}
		for _, text := range texts {
			for _, candidate := range word.FindAllString(text, -1) {
				if port := parsePort(candidate); port >= 80 && !slices.Contains(ports, port) {
					ports = append(ports, port)
				}
			}
		}
	}
	return ports[:min(len(ports), most)]
}

func declaredPorts(containers []corev1.Container) []int32 {
	var ports []int32
	for _, c := range containers {
		for _, port := range c.Ports {
			ports = append(ports, port.ContainerPort)
		}
	}
	return ports
}

// numberOf is 0 for a name that no container declares.
func numberOf(containers []corev1.Container, port intstr.IntOrString) int32 {
	if port.Type == intstr.Int {
		return port.IntVal
	}
	for _, c := range containers {
		for _, declared := range c.Ports {
			if declared.Name == port.StrVal {
				return declared.ContainerPort
			}
		}
	}
	return 0
}

// TargetOn is the port of a pod that a Service's port leads to, or 0.
func TargetOn(pod *corev1.Pod, port corev1.ServicePort) int32 {
	if port.TargetPort.StrVal == "" {
		return cmp.Or(port.TargetPort.IntVal, port.Port)
	}
	return numberOf(snapshot.Containers(pod), port.TargetPort)
}

func protocolOf(port corev1.ServicePort) corev1.Protocol {
	return cmp.Or(port.Protocol, corev1.ProtocolTCP)
}

// oneOfEachWorkload picks a pod of each, a Ready one if it can. The others are alike.
func oneOfEachWorkload(pods []snapshot.Object) []snapshot.Object {
	return oneOfEach(pods, func(pod snapshot.Object) string { return string(pod.TopOwner().GetUID()) })
}

// oneOnEachNode picks a pod of each workload on each node, since a call may fail from one node alone.
func oneOnEachNode(pods []snapshot.Object) []snapshot.Object {
	return oneOfEach(pods, func(pod snapshot.Object) string {
		return string(pod.TopOwner().GetUID()) + "/" + pod.Pod().Spec.NodeName
	})
}

func oneOfEach(pods []snapshot.Object, groupOf func(snapshot.Object) string) []snapshot.Object {
	var picked []snapshot.Object
	at := map[string]int{}
	for _, pod := range pods {
		group := groupOf(pod)
		i, seen := at[group]
		if !seen {
			at[group] = len(picked)
			picked = append(picked, pod)
		} else if !picked[i].IsReady() {
			picked[i] = pod
		}
	}
	return picked
}
