package probes

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/probe"
	httpprobe "k8s.io/kubernetes/pkg/probe/http"
	"k8s.io/utils/ptr"
)

// A Dialer connects from the pod's node.
type Dialer func(ctx context.Context, network, address string) (net.Conn, error)

// A PortError means that an action names a port that its container lacks.
// The kubelet counts that as neither a success nor a failure.
type PortError struct{ error }

// Run performs the action. The error is the text of the kubelet's event. A zero timeout is none.
func (a Action) Run(ctx context.Context, dial Dialer, podIP string, timeout time.Duration) error {
	container := &corev1.Container{Ports: a.Ports}
	switch {
	case a.HTTPGet != nil:
		request, err := httpprobe.NewRequestForHTTPGetAction(a.HTTPGet, container, podIP, "probe")
		if err != nil {
			return PortError{err}
		}
		return a.get(request.WithContext(ctx), dial, timeout)
	case a.TCPSocket != nil:
		port, err := probe.ResolveContainerPort(a.TCPSocket.Port, container)
		if err != nil {
			return PortError{err}
		}
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		address := net.JoinHostPort(cmp.Or(a.TCPSocket.Host, podIP), strconv.Itoa(port))
		conn, err := dial(ctx, "tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	case a.GRPC != nil:
		address := net.JoinHostPort(podIP, strconv.Itoa(int(a.GRPC.Port)))
		return checkGRPC(ctx, dial, address, ptr.Deref(a.GRPC.Service, ""), timeout)
	}
	return errors.New("the probe has no action")
}

func (a Action) get(request *http.Request, dial Dialer, timeout time.Duration) error {
	client := &http.Client{
		Timeout:       timeout,
		CheckRedirect: httpprobe.RedirectChecker(false),
		Transport: &http.Transport{
			DialContext: dial, DisableKeepAlives: true,
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, // as the kubelet's prober does
		},
	}
	if a.Hook {
		// Any answer satisfies a hook, whatever its status.
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		return response.Body.Close()
	}
	result, output, err := httpprobe.DoHTTPProbe(request, client)
	if err == nil && result == probe.Failure {
		return errors.New(output)
	}
	return err
}
