package probe

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
)

// A Counter identifies the one process that sends and counts requests without a gap. It is stored as JSON.
type Counter struct {
	Pod       string    `json:"pod"`
	UID       types.UID `json:"uid"`
	Container string    `json:"container"`
}

func counterOf(pod *corev1.Pod) Counter {
	c := Counter{Pod: pod.Name, UID: pod.UID}
	for _, status := range pod.Status.ContainerStatuses {
		// A debugger can run as root, and replace the program that reports the count.
		if status.State.Running != nil && pod.DeletionTimestamp == nil && len(pod.Spec.EphemeralContainers) == 0 {
			c.Container = status.ContainerID
		}
	}
	return c
}

// Tally asks whatever runs in the counter's pod for its count.
func (c Counter) Tally(ctx context.Context, exec ExecFunc) (labapp.Tally, error) {
	var tally labapp.Tally
	output, err := exec(ctx, blueprint.GraderNamespace, c.Pod, toolsContainer, "wget", "-qO-", labapp.TallyAddress)
	if err != nil {
		return tally, err
	}
	err = json.Unmarshal(output, &tally)
	return tally, err
}

// StartCounter runs a pod that sends requests to an address, and waits for the first reply.
// With a lifetime other than 0, it ends by itself.
func (p *Prober) StartCounter(name, address string, lifetime time.Duration) (Counter, error) {
	wanted := graderPod(name, "traffic", address)
	if lifetime > 0 {
		wanted.Spec.ActiveDeadlineSeconds = new(int64(lifetime.Seconds()))
	}
	pod, err := p.runPod(wanted)
	if err != nil {
		return Counter{}, err
	}
	counter := counterOf(pod)
	ctx, cancel := await.Within(p.snapshot.Ctx, PodStartLimit)
	defer cancel()
	return counter, await.Success(ctx, func() error {
		tally, err := counter.Tally(p.snapshot.Ctx, p.Exec)
		if err == nil && tally.Sent == 0 {
			return fmt.Errorf("no request to %s has succeeded", address)
		}
		return err
	})
}

// ReadCounter is Tally, but fails unless the counter's own process still runs.
func (p *Prober) ReadCounter(c Counter) (labapp.Tally, error) {
	pod, ok := p.snapshot.Get(snapshot.Pods, blueprint.GraderNamespace, c.Pod)
	if !ok || counterOf(pod.Pod()) != c {
		return labapp.Tally{}, fmt.Errorf("pod %s/%s, which counts the requests, has stopped", blueprint.GraderNamespace, c.Pod)
	}
	return c.Tally(p.snapshot.Ctx, p.Exec)
}
