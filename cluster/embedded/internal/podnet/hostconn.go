package podnet

import (
	"errors"
	"net"
	"net/netip"
)

// A hostConn is a socket of the real machine that carries a connection of the pod network.
// It shows that connection's addresses, in its errors too.
type hostConn struct {
	net.Conn
	local, remote netip.AddrPort
}

func (c hostConn) LocalAddr() net.Addr  { return net.TCPAddrFromAddrPort(c.local) }
func (c hostConn) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(c.remote) }

func (c hostConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	return n, c.readdress(err)
}

func (c hostConn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	return n, c.readdress(err)
}

// CloseWrite is a method of both TCP and Unix sockets.
func (c hostConn) CloseWrite() error {
	return c.readdress(c.Conn.(interface{ CloseWrite() error }).CloseWrite())
}

func (c hostConn) readdress(err error) error {
	failure, ok := errors.AsType[*net.OpError](err)
	if !ok {
		return err
	}
	return &net.OpError{Op: failure.Op, Net: "tcp", Source: c.LocalAddr(), Addr: c.RemoteAddr(), Err: failure.Err}
}
