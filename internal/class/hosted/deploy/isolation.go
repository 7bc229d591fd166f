package deploy

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/hosted/gateway"
	"github.com/podschool/podschool/internal/class/hosted/seats"
)

const (
	probePodName    = "podschool-network-test"
	probePodTimeout = 2 * time.Minute
)

// checkIsolation tells the instructor now what the gateway finds out before it lets each learner in.
func (t *Target) checkIsolation(ctx context.Context, p Plan, say func(string)) error {
	say("Trying whether the NetworkPolicies are enforced")
	err := t.runProbe(ctx, p)
	switch {
	case err == nil:
		say("They are enforced")
	case errors.Is(err, seats.ErrNotIsolated) && p.AllowUnenforced:
		say("They are not enforced, so a learner can reach whatever a pod of this cluster can")
	case errors.Is(err, seats.ErrNotIsolated):
		return fmt.Errorf("the class runs, but lets no learner in, since %w. %s", err, gateway.IsolationRemedy)
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		say(fmt.Sprintf("They could not be tried, since %v. Each seat tries them as it opens", err))
	}
	return nil
}

// runProbe runs a pod that has a seat's labels and placement.
func (t *Target) runProbe(ctx context.Context, p Plan) error {
	seat, _, err := renderSeat(values{Plan: p})
	if err != nil {
		return err
	}
	pod := &corev1.Pod{ObjectMeta: seat.ObjectMeta, Spec: seat.Spec}
	pod.GenerateName = probePodName + "-"
	pod.Labels[managedBy] = manager
	probe := pod.Spec.InitContainers[0]
	probe.Command = []string{"podschool", "class", "hosted", "probe"}
	probe.VolumeMounts = nil
	probe.TerminationMessagePolicy = corev1.TerminationMessageFallbackToLogsOnError
	pod.Spec.Containers = []corev1.Container{probe}
	pod.Spec.InitContainers = nil
	pod.Spec.Volumes = nil
	pod.Spec.RestartPolicy = corev1.RestartPolicyNever
	pod.Spec.SecurityContext.RunAsUser = new(int64(10_000))
	pods := t.client.CoreV1().Pods(t.Namespace)
	pod, err = pods.Create(ctx, pod, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	defer pods.Delete(context.WithoutCancel(ctx), pod.Name, metav1.DeleteOptions{}) //nolint:errcheck // An undeploy removes it too.
	ctx, cancel := await.Within(ctx, probePodTimeout)
	defer cancel()
	var ended *corev1.ContainerStateTerminated
	err = await.Success(ctx, func() error {
		current, err := pods.Get(ctx, pod.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		for _, status := range current.Status.ContainerStatuses {
			ended = status.State.Terminated
		}
		if ended == nil {
			return errors.Join(errors.New("the test's pod has not ended"), seats.CheckReady(current))
		}
		return nil
	})
	switch {
	case err != nil || ended.ExitCode == 0:
		return err
	case ended.ExitCode == seats.NotIsolatedCode:
		return seats.ErrNotIsolated
	}
	return fmt.Errorf("the test's pod failed with %q", ended.Message)
}
