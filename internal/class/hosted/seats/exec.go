package seats

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/client-go/util/exec"
	"k8s.io/streaming/pkg/httpstream"
)

// Run runs podschool with args in a seat's pod, with no shell. It goes through the API server, so a seat needs no open
// port.
func (m *Manager) Run(ctx context.Context, seat int, args []string, streams remotecommand.StreamOptions) error {
	options := &corev1.PodExecOptions{
		Container: templateName,
		Command:   append([]string{"podschool"}, args...),
		Stdin:     true,
		Stdout:    true,
		Stderr:    !streams.Tty,
		TTY:       streams.Tty,
	}
	url := m.client.CoreV1().RESTClient().Post().
		Namespace(m.namespace).Resource("pods").Name(podName(seat)).SubResource("exec").
		VersionedParams(options, scheme.ParameterCodec).
		URL()
	websocket, err := remotecommand.NewWebSocketExecutor(m.config, http.MethodGet, url.String())
	if err != nil {
		return err
	}
	spdy, err := remotecommand.NewSPDYExecutor(m.config, http.MethodPost, url)
	if err != nil {
		return err
	}
	executor, err := remotecommand.NewFallbackExecutor(websocket, spdy, httpstream.IsUpgradeFailure)
	if err != nil {
		return err
	}
	return executor.StreamWithContext(ctx, streams)
}

// CheckIsolation runs ProbeNetwork in a seat's pod.
func (m *Manager) CheckIsolation(ctx context.Context, seat int) error {
	var message bytes.Buffer
	streams := remotecommand.StreamOptions{Stdin: new(bytes.Buffer), Stdout: io.Discard, Stderr: &message}
	err := m.Run(ctx, seat, []string{"class", "hosted", "probe"}, streams)
	exit, ran := errors.AsType[exec.CodeExitError](err)
	switch {
	case ran && exit.Code == NotIsolatedCode:
		return ErrNotIsolated
	case ran:
		return fmt.Errorf("its network cannot be tested: %s", strings.TrimSpace(message.String()))
	}
	return err
}
