package probe

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
)

// ErrNoReply means that a counter runs, and has yet to begin its count.
var ErrNoReply = errors.New("no request has succeeded")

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

// StartCounter runs a pod that sends requests for a URL, and waits for the first reply.
// Each connection goes to the address, whatever host the URL has. With a lifetime other than 0, the pod ends by itself.
func (p *Prober) StartCounter(name, url, address string, lifetime time.Duration) (Counter, error) {
	wanted := graderPod(name, "traffic", url, address)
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
			return fmt.Errorf("%w, to %s", ErrNoReply, address)
		}
		return err
	})
}

// RanUntilReboot is true of a counter that nothing stopped but the end of its node.
func (p *Prober) RanUntilReboot(c Counter) bool {
	pod, ok := p.snapshot.Get(snapshot.Pods, blueprint.GraderNamespace, c.Pod)
	if !ok || pod.GetUID() != c.UID || len(pod.Pod().Spec.EphemeralContainers) > 0 {
		return false
	}
	return slices.ContainsFunc(snapshot.ReportedContainers(pod.Pod()), snapshot.Container.EndedWithNode)
}

// LoggedLosses reads from the log of a counter what it had lost some time before it ended, and how new releases began.
func (p *Prober) LoggedLosses(c Counter) (labapp.Tally, error) {
	options := &corev1.PodLogOptions{TailLines: new(2 * labapp.SummaryLines)}
	log, err := p.snapshot.Cluster.Client.CoreV1().Pods(blueprint.GraderNamespace).GetLogs(c.Pod, options).DoRaw(p.snapshot.Ctx)
	if err != nil {
		return labapp.Tally{}, fmt.Errorf("reading the log of pod %s/%s: %w", blueprint.GraderNamespace, c.Pod, err)
	}
	tally := labapp.LastSummary(string(log))
	tally.Releases = labapp.LoggedExposures(string(log))
	return tally, nil
}

// ReadCounter is Tally, but fails unless the counter's own process still runs.
func (p *Prober) ReadCounter(c Counter) (labapp.Tally, error) {
	pod, ok := p.snapshot.Get(snapshot.Pods, blueprint.GraderNamespace, c.Pod)
	if !ok || counterOf(pod.Pod()) != c {
		return labapp.Tally{}, fmt.Errorf("pod %s/%s, which counts the requests, has stopped", blueprint.GraderNamespace, c.Pod)
	}
	return c.Tally(p.snapshot.Ctx, p.Exec)
}
