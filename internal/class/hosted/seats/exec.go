package seats

import (
	"context"
	"errors"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/streaming/pkg/httpstream"
)

// Run goes through the API server, so that a seat listens on nothing that another could reach. No shell sees the arguments.
func (h *Manager) Run(ctx context.Context, seat int, args []string, streams remotecommand.StreamOptions) error {
	url := h.client.CoreV1().RESTClient().Post().Namespace(h.namespace).Resource("pods").Name(podOf(seat)).SubResource("exec").VersionedParams(&corev1.PodExecOptions{
		Container: templateName, Command: append([]string{"podschool"}, args...), Stdin: true, Stdout: true, Stderr: !streams.Tty, TTY: streams.Tty,
	}, scheme.ParameterCodec).URL()
	websocket, websocketErr := remotecommand.NewWebSocketExecutor(h.config, http.MethodGet, url.String())
	spdy, spdyErr := remotecommand.NewSPDYExecutor(h.config, http.MethodPost, url)
	executor, err := remotecommand.NewFallbackExecutor(websocket, spdy, httpstream.IsUpgradeFailure)
	if err := errors.Join(websocketErr, spdyErr, err); err != nil {
		return err
	}
	return executor.StreamWithContext(ctx, streams)
}
