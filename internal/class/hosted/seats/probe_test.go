package seats

import (
	"context"
	"errors"
	"net"
	"testing"
	"time"
)

func listen(t *testing.T) (listener net.Listener, port string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	return listener, port
}

func TestTheProbeNeedsOneConnectionToWorkAndOneToFail(t *testing.T) {
	allowed, _ := listen(t)
	denied, deniedPort := listen(t)
	probe := func() error {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		return ProbeNetwork(ctx, allowed.Addr().String(), deniedPort)
	}
	if err := probe(); !errors.Is(err, ErrNotIsolated) {
		t.Errorf("with both open, got %v", err)
	}
	denied.Close()
	if err := probe(); err != nil {
		t.Errorf("with one open, got %v", err)
	}
	allowed.Close()
	if err := probe(); err == nil || errors.Is(err, ErrNotIsolated) {
		t.Errorf("with none open, got %v", err)
	}
}
