package podnet

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"strconv"
	"sync"
	"syscall"
	"time"

	"google.golang.org/grpc/test/bufconn"
)

const (
	bufferSize = 16 << 10
	// connectTimeout is when Linux stops sending SYNs.
	connectTimeout = 127 * time.Second
)

var errRefused = os.NewSyscallError("connect", syscall.ECONNREFUSED)

// A Host is a pod or a node: one address, with its ports and its own loopback.
type Host struct {
	IP      netip.Addr
	network *Network

	mu    sync.Mutex
	ports map[uint16]*port
}

type port struct {
	loopbackOnly bool
	connect      func(context.Context) (net.Conn, error)
}

func newHost(n *Network, ip netip.Addr) *Host {
	return &Host{IP: ip, network: n, ports: map[uint16]*port{}}
}

// Forward leads a port to a socket of the real machine. It is the only way out
// of the network, for the API server and the kubelets, and no pod can call it.
func (h *Host) Forward(number uint16, network, address string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.ports[number] = &port{connect: func(ctx context.Context) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
}

// Listen opens a TCP port, given as in net.Listen.
func (h *Host) Listen(address string) (net.Listener, error) {
	name, number, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	ip, _ := netip.ParseAddr(name)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ports[number] != nil {
		return nil, &net.OpError{Op: "listen", Net: "tcp", Addr: &net.TCPAddr{IP: ip.AsSlice(), Port: int(number)},
			Err: os.NewSyscallError("bind", syscall.EADDRINUSE)}
	}
	pipes := bufconn.Listen(bufferSize)
	h.ports[number] = &port{loopbackOnly: ip.IsLoopback(), connect: pipes.DialContext}
	return listener{pipes, sync.OnceFunc(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.ports, number)
	})}, nil
}

type listener struct {
	net.Listener
	release func()
}

func (l listener) Close() error {
	l.release()
	return l.Listener.Close()
}

// Dial connects from this host to an address, whose name resolver looks up.
func (h *Host) Dial(ctx context.Context, resolver Resolver, address string) (net.Conn, error) {
	name, number, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	ip, err := h.lookup(ctx, resolver, name)
	if err != nil {
		return nil, &net.OpError{Op: "dial", Net: "tcp", Err: err}
	}
	return h.dialIP(ctx, netip.AddrPortFrom(ip, number))
}

func (h *Host) dialIP(ctx context.Context, to netip.AddrPort) (net.Conn, error) {
	conn, err := h.route(ctx, to)
	if errors.Is(err, context.DeadlineExceeded) {
		err = os.ErrDeadlineExceeded
	}
	if err != nil {
		return nil, &net.OpError{Op: "dial", Net: "tcp", Addr: net.TCPAddrFromAddrPort(to), Err: err}
	}
	return conn, nil
}

func (h *Host) route(ctx context.Context, to netip.AddrPort) (net.Conn, error) {
	if to.Addr().IsLoopback() || to.Addr().IsUnspecified() {
		return h.accept(ctx, to.Port(), true)
	}
	if h.network.host(to.Addr()) == nil {
		var err error
		if to, err = h.network.services.backend(to); err != nil {
			return nil, err
		}
	}
	if target := h.network.host(to.Addr()); target != nil {
		return target.accept(ctx, to.Port(), false)
	}
	// Nothing is there to refuse, so the caller hears nothing.
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	<-ctx.Done()
	return nil, ctx.Err()
}

func (h *Host) accept(ctx context.Context, number uint16, overLoopback bool) (net.Conn, error) {
	h.mu.Lock()
	port := h.ports[number]
	h.mu.Unlock()
	if port == nil || port.loopbackOnly && !overLoopback {
		return nil, errRefused
	}
	conn, err := port.connect(ctx)
	if err != nil && ctx.Err() == nil {
		return nil, errRefused
	}
	return conn, err
}

func splitAddress(address string) (name string, port uint16, err error) {
	name, digits, err := net.SplitHostPort(address)
	if err != nil {
		return "", 0, err
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return "", 0, &net.AddrError{Err: "invalid port", Addr: digits}
	}
	return name, uint16(number), nil
}
