package kubelet

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/kubernetes/pkg/kubelet/config"
	kubetypes "k8s.io/kubernetes/pkg/kubelet/types"
	"k8s.io/kubernetes/pkg/kubelet/util"

	"github.com/podschool/podschool/cluster/embedded/internal/probes"
)

// podSource feeds the kubelet its pods as upstream's source does, but
// with their probes rewritten, and without what only some hosts would admit.
func podSource(ctx context.Context, client kubernetes.Interface, node string, system osSwap, recorder record.EventRecorderLogger, tracker util.PodStartupLatencyTracker) *config.PodConfig {
	source := config.NewPodConfig(recorder, tracker)
	updates := source.Channel(ctx, kubetypes.ApiserverSource)
	store := cache.NewUndeltaStore(func(objects []any) {
		var update struct{ Pods []*corev1.Pod }
		for _, object := range objects {
			pod := probes.Rewrite(object.(*corev1.Pod)) // a copy
			system.swapPod(pod)
			dropKernelFeatures(pod)
			update.Pods = append(update.Pods, pod)
		}
		updates <- update
	}, cache.MetaNamespaceKeyFunc)
	pods := cache.NewListWatchFromClient(client.CoreV1().RESTClient(), "pods", metav1.NamespaceAll, fields.OneTermEqualSelector("spec.nodeName", node))
	go cache.NewReflector(pods, &corev1.Pod{}, store, 0).RunWithContext(ctx)
	return source
}
