package podnet

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"time"

	"google.golang.org/grpc/test/bufconn"
)

const bufferSize = 16 << 10

// A flow is the addresses of a connection. Through a Service, the client dials one address and the
// server is at another, and neither end sees the translation.
type flow struct{ client, dialed, server netip.AddrPort }

// A stream is one end of a TCP connection. Each direction is a pipe of its own, so that one can be closed alone.
type stream struct {
	in, out       net.Conn
	local, remote netip.AddrPort
}

func newStreams(f flow) (client, server net.Conn) {
	upIn, upOut := bufferedPipe()
	downIn, downOut := bufferedPipe()
	return &stream{downIn, upOut, f.client, f.dialed}, &stream{upIn, downOut, f.server, f.client}
}

func bufferedPipe() (a, b net.Conn) {
	listener := bufconn.Listen(bufferSize)
	accepted := make(chan net.Conn)
	go func() {
		conn, _ := listener.Accept() // Only a closed listener fails, here and below.
		accepted <- conn
	}()
	a, _ = listener.Dial()
	return a, <-accepted
}

func (s *stream) Read(p []byte) (int, error) {
	n, err := s.in.Read(p)
	return n, asKernelError(err, net.ErrClosed)
}

func (s *stream) Write(p []byte) (int, error) {
	n, err := s.out.Write(p)
	return n, asKernelError(err, errBrokenPipe)
}

// asKernelError turns an error of the in-memory pipe into the one that a real socket gives.
func asKernelError(err, ifClosed error) error {
	if errors.Is(err, io.ErrClosedPipe) {
		return ifClosed
	}
	if problem, ok := errors.AsType[net.Error](err); ok && problem.Timeout() {
		return os.ErrDeadlineExceeded
	}
	return err
}

func (s *stream) CloseWrite() error                  { return s.out.Close() }
func (s *stream) Close() error                       { return errors.Join(s.in.Close(), s.out.Close()) }
func (s *stream) LocalAddr() net.Addr                { return net.TCPAddrFromAddrPort(s.local) }
func (s *stream) RemoteAddr() net.Addr               { return net.TCPAddrFromAddrPort(s.remote) }
func (s *stream) SetReadDeadline(t time.Time) error  { return s.in.SetReadDeadline(t) }
func (s *stream) SetWriteDeadline(t time.Time) error { return s.out.SetWriteDeadline(t) }
func (s *stream) SetDeadline(t time.Time) error {
	return errors.Join(s.SetReadDeadline(t), s.SetWriteDeadline(t))
}

// Datagrams is one end of a UDP exchange: each Write is one Read at the other.
// DNS code tells it from TCP by its being a net.PacketConn.
type Datagrams struct {
	net.Conn
	remote netip.AddrPort
}

func newDatagrams(f flow) (client, server net.Conn) {
	a, b := net.Pipe()
	return Datagrams{a, f.dialed}, Datagrams{b, f.client}
}

func (d Datagrams) RemoteAddr() net.Addr                      { return net.UDPAddrFromAddrPort(d.remote) }
func (d Datagrams) WriteTo(p []byte, _ net.Addr) (int, error) { return d.Write(p) }
func (d Datagrams) ReadFrom(p []byte) (int, net.Addr, error) {
	n, err := d.Read(p)
	return n, d.RemoteAddr(), err
}
