package podnet

import (
	"context"
	"net"
	"net/netip"
	"os"
	"sync"
	"syscall"
)

// backlog is how many connections succeed before the program accepts any, as a kernel lets them.
const backlog = 128

type listener struct {
	address net.Addr
	pending chan net.Conn
	closed  chan struct{}
	close   func()
}

// Listen opens a port, given as in net.Listen. For udp, each client's exchange is one connection.
func (h *Host) Listen(network, address string) (net.Listener, error) {
	name, number, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	ip, _ := netip.ParseAddr(name) // An empty name is every address.
	key := portKey{network, number}
	l := &listener{
		address: &net.TCPAddr{IP: ip.AsSlice(), Port: int(number)},
		pending: make(chan net.Conn, backlog),
		closed:  make(chan struct{}),
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ports[key] != nil {
		return nil, &net.OpError{Op: "listen", Net: network, Addr: l.address, Err: os.NewSyscallError("bind", syscall.EADDRINUSE)}
	}
	newPair := newStreams
	if network == "udp" {
		newPair = newDatagrams
	}
	h.ports[key] = &port{loopbackOnly: ip.IsLoopback(), connect: func(ctx context.Context, f flow) (net.Conn, error) {
		client, server := newPair(f)
		return client, l.enqueue(ctx, server)
	}}
	l.close = sync.OnceFunc(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.ports, key)
		close(l.closed)
	})
	return l, nil
}

func (l *listener) enqueue(ctx context.Context, conn net.Conn) error {
	select {
	case l.pending <- conn:
		l.dropIfClosed()
		return nil
	case <-l.closed:
		return net.ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// dropIfClosed ends the connections that nobody will accept.
func (l *listener) dropIfClosed() {
	select {
	case <-l.closed:
	default:
		return
	}
	for {
		select {
		case conn := <-l.pending:
			conn.Close()
		default:
			return
		}
	}
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.pending:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.close()
	l.dropIfClosed()
	return nil
}

func (l *listener) Addr() net.Addr { return l.address }
