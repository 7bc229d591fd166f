package seats

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/class/protocol"
)

// remedies go by the words of Kubernetes' own messages. The first that matches counts.
var remedies = []struct{ sign, remedy string }{
	{"exceeded quota", "Deploy again with more --seats, or ask for a larger quota in the namespace."},
	{"violates PodSecurity", "Ask the cluster's administrator why the namespace refuses a pod of the restricted profile."},
	{"PersistentVolumeClaim", "Deploy again with a --storage-class that makes volumes. This seat keeps its class, so remove the learner, and have them join again."},
	{"Insufficient", "Add a node, or deploy again with smaller --seat-requests."},
	{"Too many pods", "Add a node."},
	{"node affinity/selector", "Label a node, or deploy again with another --node-selector."},
	{"untolerated taint", "Deploy again with a --toleration for that taint."},
	{"ImagePull", "Check --image, and deploy again with a --pull-secret if its registry needs a login."},
	{"ErrImage", "Check --image, and deploy again with a --pull-secret if its registry needs a login."},
	{"OOMKilled", "If it happens again, deploy with larger --seat-limits."},
	{"CrashLoopBackOff", "Deploy again with an --image from this release."},
}

// Health says why a seat that has been asked for is not ready, or that it has run out of memory.
func (m *Manager) Health(ctx context.Context, seat int) protocol.SeatHealth {
	health := protocol.SeatHealth{Seat: seat}
	pod, err := m.pods.Get(podName(seat))
	if err != nil {
		err = errNoPod
	} else {
		err = CheckReady(pod)
	}
	switch {
	case err == nil:
		health.Ready = true
		health.Problem = lastOOMKill(pod)
	case errors.Is(err, errNoPod), errors.Is(err, errStarting):
		health.Problem = err.Error() + LastWarning(ctx, m.client, m.namespace, seatName(seat))
	default:
		health.Problem = err.Error()
	}
	if health.Problem != "" {
		health.Remedy = cmp.Or(remedyFor(health.Problem), fmt.Sprintf("Wait a minute. If it goes on, run `kubectl -n %s describe pod %s`.", m.namespace, podName(seat)))
	}
	return health
}

// Refused is the health of a seat that has no StatefulSet, after an error in opening it.
func Refused(seat int, err error) protocol.SeatHealth {
	problem := "its learner was told: " + err.Error()
	if errors.Is(err, errFull) {
		problem = "it was not made, since that would have exceeded quota"
	}
	return protocol.SeatHealth{Seat: seat, Problem: problem, Remedy: cmp.Or(remedyFor(problem), "Have them connect again.")}
}

// remedyFor is empty for a problem that it does not know.
func remedyFor(problem string) string {
	for _, known := range remedies {
		if strings.Contains(problem, known.sign) {
			return known.remedy
		}
	}
	return ""
}

func lastOOMKill(pod *corev1.Pod) string {
	for _, container := range pod.Status.ContainerStatuses {
		if last := container.LastTerminationState.Terminated; last != nil && last.Reason == "OOMKilled" && container.Name == templateName {
			return "it was OOMKilled, and has started again"
		}
	}
	return ""
}
