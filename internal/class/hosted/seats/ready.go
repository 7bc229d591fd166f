package seats

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podschool/podschool/internal/await"
)

var errStarting = errors.New("its volume and its image are being made ready")

// CheckReady returns nil if a pod is Ready, and otherwise an error that says why it is not.
func CheckReady(pod *corev1.Pod) error {
	if pod.DeletionTimestamp != nil {
		return errors.New("its last pod is still ending")
	}
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue {
			return nil
		}
		if condition.Reason == corev1.PodReasonUnschedulable {
			return fmt.Errorf("no node of the cluster can take it (%s)", condition.Message)
		}
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := container.State.Waiting; waiting != nil && waiting.Message != "" {
			return fmt.Errorf("its container is in %s (%s)", waiting.Reason, waiting.Message)
		}
	}
	return errStarting
}

// LastWarning returns the newest warning event of a workload, its pods or its PVC, as a clause to append to an error.
// It returns "" if there is none.
func LastWarning(ctx context.Context, client kubernetes.Interface, namespace, name string) string {
	var clause string
	ctx, cancel := await.Within(ctx, 5*time.Second)
	defer cancel()
	events, err := client.CoreV1().Events(namespace).List(ctx, metav1.ListOptions{FieldSelector: "type=Warning"})
	if err != nil {
		return "" // The caller's error is still useful without it.
	}
	var newest time.Time
	for _, event := range events.Items {
		related := strings.HasPrefix(event.InvolvedObject.Name+"-", name+"-")
		if !related || event.Reason == "FailedScheduling" { // CheckReady already quotes the scheduler.
			continue
		}
		if !event.LastTimestamp.Time.Before(newest) {
			newest = event.LastTimestamp.Time
			clause = "; the last warning was: " + event.Message
		}
	}
	return clause
}
