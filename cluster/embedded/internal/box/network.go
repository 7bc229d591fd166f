package box

import (
	"context"
	"net"
	"net/netip"

	"github.com/miekg/dns"

	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
	"github.com/podschool/podschool/internal/blueprint"
)

// examples is the range of blueprint.OutsideHosts, where nothing answers on kind either.
var examples = netip.MustParsePrefix("192.0.2.0/24")

const noInternet = "no internet, and outside names only in the zone ." + blueprint.OutsideZone

// A process's ports and connections close when it ends, however that happens.

func (s *system) Listen(address string) (net.Listener, error) { return s.ListenOn("tcp", address) }

// ListenOn is for the name server, the one program that serves UDP.
func (s *system) ListenOn(network, address string) (net.Listener, error) {
	listener, err := s.Host.Listen(network, address)
	if err != nil {
		return nil, err
	}
	release, err := s.hold(s.life, listener.Close)
	return heldListener{listener, s, release}, err
}

type heldListener struct {
	net.Listener
	system  *system
	release func()
}

func (l heldListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		// One too many is closed, and the server goes on.
		conn, err = l.system.own(conn)
		if err == nil {
			return conn, nil
		}
	}
}

func (l heldListener) Close() error {
	l.release()
	return l.Listener.Close()
}

func (s *system) Dial(ctx context.Context, network string, to netip.AddrPort) (net.Conn, error) {
	if ip := to.Addr(); ip.IsGlobalUnicast() && !ip.IsPrivate() && !examples.Contains(ip) {
		s.admit(noInternet)
	}
	s.Step(ctx)
	conn, err := s.Host.Dial(ctx, network, to)
	if err != nil {
		return nil, err
	}
	return s.own(conn)
}

func (s *system) own(conn net.Conn) (net.Conn, error) {
	release, err := s.hold(s.life, conn.Close)
	if err != nil {
		return nil, err
	}
	if datagrams, ok := conn.(podnet.Datagrams); ok {
		return heldDatagrams{datagrams, s, release}, nil
	}
	return heldStream{conn, release}, nil
}

type heldStream struct {
	net.Conn
	release func()
}

func (h heldStream) CloseWrite() error {
	if half, ok := h.Conn.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return nil
}

func (h heldStream) Close() error {
	h.release()
	return h.Conn.Close()
}

type heldDatagrams struct {
	podnet.Datagrams
	system  *system
	release func()
}

// Read watches for a lookup that fails only because there is no internet here.
func (h heldDatagrams) Read(p []byte) (int, error) {
	n, err := h.Datagrams.Read(p)
	var reply dns.Msg
	if reply.Unpack(p[:n]) == nil && reply.Rcode == dns.RcodeServerFailure && len(reply.Question) == 1 {
		name := reply.Question[0].Name
		if !dns.IsSubDomain(blueprint.OutsideZone+".", name) && !dns.IsSubDomain(podnet.Domain+".", name) {
			h.system.admit(noInternet)
		}
	}
	return n, err
}

func (h heldDatagrams) Close() error {
	h.release()
	return h.Datagrams.Close()
}
