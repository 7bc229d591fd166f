package addons

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	metrics "k8s.io/metrics/pkg/apis/metrics/v1beta1"

	"github.com/podschool/podschool/cluster/embedded/internal/cri"
	"github.com/podschool/podschool/internal/await"
)

const resolution = 5 * time.Second

// Metrics serves what the runtimes have counted, as metrics-server serves what it scrapes.
type Metrics struct {
	Runtimes []*cri.Runtime
	Pods     corelisters.PodLister
	Nodes    corelisters.NodeLister
	latest   atomic.Pointer[sample]
}

type sample struct {
	pods  []metrics.PodMetrics
	nodes []metrics.NodeMetrics
}

// Run takes a sample every few seconds, until ctx ends.
func (m *Metrics) Run(ctx context.Context) {
	var cpuTimes map[string]time.Duration
	last := time.Now()
	for {
		now := time.Now()
		cpuTimes = m.read(cpuTimes, now, now.Sub(last))
		last = now
		if err := await.Pause(ctx, resolution); err != nil {
			return
		}
	}
}

// read stores a new sample, and returns each container's total CPU time.
// A rate takes two samples, so a new pod has no metrics at first.
func (m *Metrics) read(before map[string]time.Duration, now time.Time, window time.Duration) map[string]time.Duration {
	var r sample
	cpuTimes := map[string]time.Duration{}
	for _, runtime := range m.Runtimes {
		var nodeCPU time.Duration
		var nodeMemory int64
		byPod := map[*corev1.Pod][]metrics.ContainerMetrics{}
		for _, c := range runtime.Usage() {
			cpuTimes[c.ID] = c.CPU
			earlier, seen := before[c.ID]
			pod, err := m.Pods.Pods(c.Namespace).Get(c.Pod)
			if !seen || err != nil {
				continue
			}
			cpu := c.CPU - earlier
			nodeCPU += cpu
			nodeMemory += c.MemoryBytes
			byPod[pod] = append(byPod[pod], metrics.ContainerMetrics{Name: c.Container, Usage: usage(cpu, window, c.MemoryBytes)})
		}
		timestamp := metav1.NewTime(now)
		roundedWindow := metav1.Duration{Duration: window.Round(time.Millisecond)}
		for pod, containers := range byPod {
			slices.SortFunc(containers, func(a, b metrics.ContainerMetrics) int { return cmp.Compare(a.Name, b.Name) })
			r.pods = append(r.pods, metrics.PodMetrics{TypeMeta: typeOf("PodMetrics"), ObjectMeta: metaOf(pod), Timestamp: timestamp, Window: roundedWindow, Containers: containers})
		}
		if node, err := m.Nodes.Get(runtime.Name); err == nil && runtime.Host.IsUp() {
			r.nodes = append(r.nodes, metrics.NodeMetrics{
				TypeMeta: typeOf("NodeMetrics"), ObjectMeta: metaOf(node), Timestamp: timestamp, Window: roundedWindow, Usage: usage(nodeCPU, window, nodeMemory),
			})
		}
	}
	slices.SortFunc(r.pods, func(a, b metrics.PodMetrics) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	m.latest.Store(&r)
	return cpuTimes
}

func typeOf(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: metrics.SchemeGroupVersion.String(), Kind: kind}
}

func metaOf(o metav1.Object) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: o.GetNamespace(), Name: o.GetName(), Labels: o.GetLabels(), CreationTimestamp: o.GetCreationTimestamp()}
}

func usage(cpu, window time.Duration, memoryBytes int64) corev1.ResourceList {
	return corev1.ResourceList{
		corev1.ResourceCPU:    *resource.NewScaledQuantity(int64(float64(cpu)/max(window.Seconds(), 1)), resource.Nano),
		corev1.ResourceMemory: *resource.NewQuantity(memoryBytes, resource.BinarySI),
	}
}
