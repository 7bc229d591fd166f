package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/podschool/podschool/internal/sim"
)

// compareProbes has margins of a minute or more, so that a busy machine changes when things happen, and not whether.
func compareProbes(t comparison) {
	after := func(failures int) sim.Probe { return sim.Probe{Period: 1, FailureThreshold: failures} }
	pods := map[string]sim.ProbedPod{
		"killed-by-liveness": {StartTime: 120, Liveness: after(3)},
		"killed-by-startup":  {StartTime: 120, Startup: after(5), Liveness: after(1)},
		"saved-by-startup":   {StartTime: 5, Startup: after(120), Liveness: after(1), Readiness: after(1)},
		"saved-by-delay":     {StartTime: 5, Liveness: sim.Probe{InitialDelay: 120, Period: 1, FailureThreshold: 1}, Readiness: after(1)},
		"hang-caught":        {HangsAt: 30, GracePeriod: 1, Startup: after(120), Liveness: after(2)},
		"hang-uncaught":      {HangsAt: 30, Readiness: after(1)},
	}
	var manifests []string
	events := map[string]watch.Interface{}
	for name, pod := range pods {
		manifests = append(manifests, probedPod(name, pod))
		events[name] = t.watching(t.api.CoreV1().Events(t.namespace).Watch(t.t.Context(), metav1.ListOptions{FieldSelector: "involvedObject.name=" + name}))
	}
	t.create(manifests...)
	for name, pod := range pods {
		if pod.HangsAt > 0 {
			t.awaitPod(name, isReady)
			t.expect(t.execIn(name, "wget -qO- 127.0.0.1:8080/fault/hang"), "fault: hang")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(pods)) {
		timeline := pods[name].Timeline()
		if at := slices.IndexFunc(timeline, func(s sim.Second) bool { return s.KilledBy != "" }); at >= 0 {
			t.expectKill(name, events[name], timeline[at])
			t.awaitPod(name, func(pod *corev1.Pod) bool { return restarts(pod) > 0 })
			continue
		}
		ready := timeline[len(timeline)-1].Ready
		pod := t.awaitPod(name, func(pod *corev1.Pod) bool {
			return isReady(pod) == ready || restarts(pod) > 0
		})
		if restarts(pod) > 0 {
			t.t.Errorf("%s was restarted, and the model's never is", name)
		}
	}
}

func probedPod(name string, pod sim.ProbedPod) string {
	var probes string
	for field, p := range map[string]sim.Probe{"startupProbe": pod.Startup, "livenessProbe": pod.Liveness, "readinessProbe": pod.Readiness} {
		if p.FailureThreshold > 0 {
			// Only a hang outlasts this timeout.
			probes += fmt.Sprintf(", %s: {httpGet: {path: /healthz, port: 8080}, timeoutSeconds: 10, initialDelaySeconds: %d, periodSeconds: %d, failureThreshold: %d}",
				field, p.InitialDelay, p.Period, p.FailureThreshold)
		}
	}
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {terminationGracePeriodSeconds: %d,
		containers: [{name: web, image: "podschool.test/web:1.0", env: [{name: WARM_UP, value: %ds}]%s}]}}`, name, pod.GracePeriod, pod.StartTime, probes)
}

// expectKill counts the failures that the kubelet reports before it first kills the container.
func (t comparison) expectKill(name string, events watch.Interface, want sim.Second) {
	var failures int
	kill := until(t, events, func(event *corev1.Event) bool {
		if strings.HasPrefix(strings.ToLower(event.Message), want.KilledBy+" probe failed") {
			failures++ // A repeat arrives as a new version of the event.
		}
		return event.Reason == "Killing"
	})
	if !strings.Contains(kill.Message, "failed "+want.KilledBy+" probe") || failures != want.Failures {
		t.t.Errorf("%s: %q after %d failures, and in the model %s failure %d", name, kill.Message, failures, want.KilledBy, want.Failures)
	}
}

func restarts(pod *corev1.Pod) int32 {
	var count int32
	for _, container := range pod.Status.ContainerStatuses {
		count += container.RestartCount
	}
	return count
}
