package kubelet

import (
	"context"

	"go.opentelemetry.io/otel/trace"
	"go.opentelemetry.io/otel/trace/noop"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/kubernetes/pkg/kubelet"
)

// kubeletScope is the name under which NewMainKubelet asks for its tracer.
const kubeletScope = "k8s.io/kubernetes/pkg/kubelet"

func newRecorder(ctx context.Context, client kubernetes.Interface, node string) record.EventRecorderLogger {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&typedcorev1.EventSinkImpl{Interface: client.CoreV1().Events("")})
	return broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "kubelet", Host: node})
}

// recordWithoutKernelLog gets real events from a kubelet that cannot open /dev/kmsg.
//
// NewMainKubelet opens it unless the recorder is a FakeRecorder. It asks for its
// tracer after that test and before it stores the recorder, so we swap them then.
func recordWithoutKernelLog(deps *kubelet.Dependencies, recorder record.EventRecorderLogger) {
	deps.Recorder = &record.FakeRecorder{}
	deps.TracerProvider = tracerHook{onKubeletTracer: func() { deps.Recorder = recorder }}
}

type tracerHook struct {
	noop.TracerProvider
	onKubeletTracer func()
}

func (h tracerHook) Tracer(scope string, options ...trace.TracerOption) trace.Tracer {
	if scope == kubeletScope {
		h.onKubeletTracer()
	}
	return h.TracerProvider.Tracer(scope, options...)
}
