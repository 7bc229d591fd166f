package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/kubectl/pkg/util/podutils"

	"github.com/podschool/podschool/checkers/snapshot"
)

// StartPatience is how long a container may take to become Ready before that is a cause.
const StartPatience = 45 * time.Second

// mountBackOff is the kubelet's longest wait before it tries a volume again.
const mountBackOff = 2 * time.Minute

var (
	livenessKills = Define(Mechanism{
		ID:      "liveness-probe-kills",
		Gist:    "a liveness probe that kills the app",
		Section: "probes/liveness",
		Blocks:  true,
		Why:     "The kubelet restarts a container whose liveness probe fails often enough in a row. It cannot tell a hang from a slow start or a failing dependency.",
	})
	startupKills = Define(Mechanism{
		ID:      "startup-probe-kills",
		Gist:    "a startup probe that gives up too soon",
		Section: "probes/startup",
		Blocks:  true,
		Why:     "A startup probe gives a container about periodSeconds times failureThreshold to answer, and then the kubelet restarts it.",
	})
	readinessFails = Define(Mechanism{
		ID:      "readiness-probe-fails",
		Gist:    "a readiness probe that fails",
		Section: "probes/readiness",
		Symptom: true,
		Blocks:  true,
		Why:     "While its readiness probe fails, a pod gets no requests from a Service and holds up a rollout. Nothing restarts it.",
	})
	podNotReady = Define(Mechanism{
		ID:      "pod-not-ready",
		Gist:    "a pod that is not Ready",
		Section: "troubleshooting/where-it-stopped",
		Symptom: true,
		Blocks:  true,
		Why:     "A pod that is not Ready gets no requests from a Service, and holds up a rollout.",
	})
)

func (d *Diagnoser) killedByProbe(o snapshot.Object, pod *corev1.Pod, c snapshot.Container) []Cause {
	probes := []struct {
		name string
		spec *corev1.Probe
		why  Mechanism
	}{
		{"Liveness", c.LivenessProbe, livenessKills},
		{"Startup", c.StartupProbe, startupKills},
	}
	for _, probe := range probes {
		if probe.spec != nil && o.LastEvent(c.Name, "failed "+strings.ToLower(probe.name)+" probe") != "" {
			failure := o.LastEvent(c.Name, probe.name+" probe failed")
			causes := probe.why.Found(Kubectl(o.GetNamespace(), "events", "--for", "pod/"+o.GetName()),
				"the kubelet killed container %s of %s after %s: %s", c.Name, o, timing(probe.spec), failure)
			return d.leadingTo(causes, func() []Cause { return d.suspect(o, pod, c).explainProbe(probe.name, probe.spec, failure) })
		}
	}
	return nil
}

func timing(probe *corev1.Probe) string {
	return fmt.Sprintf("%d failed probes, %d s apart, from %d s after its start", probe.FailureThreshold, probe.PeriodSeconds, probe.InitialDelaySeconds)
}

func (d *Diagnoser) diagnoseReadiness(o snapshot.Object, pod *corev1.Pod) []Cause {
	if podutils.IsPodReady(pod) {
		return nil
	}
	age := d.History.Since(pod.CreationTimestamp.Time)
	for _, c := range snapshot.ReportedContainers(pod) {
		probe := c.ReadinessProbe
		running := c.Status.State.Running
		if c.Status.Ready || running == nil {
			continue
		}
		age = min(age, d.History.Since(running.StartedAt.Time))
		failure := o.LastEvent(c.Name, "Readiness probe")
		if probe == nil || failure == "" {
			continue
		}
		// Waiting does not fix a 404, a wrong port or scheme, or a program that is not there.
		wrongPort := strings.Contains(failure, "refused") && !declares(snapshot.Containers(pod), PortOf(probe))
		permanent := wrongPort || strings.HasSuffix(failure, "statuscode: 404") ||
			wrongScheme.MatchString(failure) || strings.Contains(failure, "executable file not found")
		if permanent || age > StartPatience+seconds(probe.InitialDelaySeconds) {
			causes := readinessFails.Found(Describe(o), "container %s of %s runs, and is not Ready: %s", c.Name, o, failure)
			causes = d.leadingTo(causes, func() []Cause { return d.suspect(o, pod, c).explainProbe("Readiness", probe, failure) })
			recoveryTime := seconds(probe.PeriodSeconds*probe.SuccessThreshold + probe.TimeoutSeconds + 5)
			return transientIf(!permanent && d.History.ChangedSince(running.StartedAt.Time, recoveryTime), causes)
		}
	}
	if age <= StartPatience && !isHeldForGood(pod) {
		return nil
	}
	evidence := o.String() + " is not Ready"
	if event := o.LastEvent("", ""); event != "" {
		evidence += "; its last event is: " + event
	}
	changed := d.History.ChangedSince(pod.CreationTimestamp.Time, mountBackOff+StartPatience)
	causes := d.leadingTo(podNotReady.Found(Describe(o), "%s", evidence), func() []Cause { return d.explainNotReady(o, pod) })
	return transientIf(changed, causes)
}

func seconds[N int | int32](n N) time.Duration { return time.Duration(n) * time.Second }

// PortOf is 0 for an exec probe.
func PortOf(probe *corev1.Probe) intstr.IntOrString {
	switch {
	case probe.HTTPGet != nil:
		return probe.HTTPGet.Port
	case probe.TCPSocket != nil:
		return probe.TCPSocket.Port
	case probe.GRPC != nil:
		return intstr.FromInt32(probe.GRPC.Port)
	}
	return intstr.IntOrString{}
}

// declares reports whether the containers have a port. Declaring ports is optional, so any number counts
// if they declare none. A name must be declared.
func declares(containers []corev1.Container, port intstr.IntOrString) bool {
	var declared []corev1.ContainerPort
	for _, c := range containers {
		declared = append(declared, c.Ports...)
	}
	if port.StrVal == "" && (len(declared) == 0 || port.IntVal == 0) {
		return true
	}
	return slices.ContainsFunc(declared, func(p corev1.ContainerPort) bool {
		return p.ContainerPort == port.IntVal || p.Name != "" && p.Name == port.StrVal
	})
}
