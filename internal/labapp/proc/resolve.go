package proc

import (
	"bytes"
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/miekg/dns"
)

// ResolvConf is the container's /etc/resolv.conf.
func (p *Process) ResolvConf() (*dns.ClientConfig, error) {
	text, err := p.ReadFile("/etc/resolv.conf")
	if err != nil {
		return nil, err
	}
	return dns.ClientConfigFromReader(bytes.NewReader(text))
}

// Query sends one question over UDP, and again over TCP if the answer was cut short.
func Query(ctx context.Context, p *Process, server netip.AddrPort, name string, recordType uint16, timeout time.Duration) (reply *dns.Msg, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	query := new(dns.Msg).SetQuestion(name, recordType)
	if err := p.Trace(query); err != nil {
		return nil, err
	}
	for _, transport := range []string{"udp", "tcp"} {
		conn, err := p.Dial(ctx, transport, server)
		if err != nil {
			return nil, err
		}
		reply, _, err = (&dns.Client{Timeout: timeout}).ExchangeWithConnContext(ctx, query, &dns.Conn{Conn: conn})
		conn.Close()
		if err != nil || !reply.Truncated {
			return reply, err
		}
	}
	return reply, nil
}

// Lookup finds a host's IPv4 addresses as glibc does: in /etc/hosts, and then with
// an A and an AAAA query for each name of the search list. Its error is a *net.DNSError.
func (p *Process) Lookup(ctx context.Context, name string) ([]netip.Addr, error) {
	if ip, err := netip.ParseAddr(name); err == nil {
		return []netip.Addr{ip}, nil
	}
	hosts, _ := p.ReadFile("/etc/hosts") // It is optional.
	for line := range strings.Lines(strings.ToLower(string(hosts))) {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(line); len(fields) > 1 && slices.Contains(fields[1:], strings.ToLower(name)) {
			if ip, _ := netip.ParseAddr(fields[0]); ip.Is4() {
				return []netip.Addr{ip}, nil
			}
		}
	}
	failure := &net.DNSError{Name: name, Err: "no such host", IsNotFound: true}
	config, err := p.ResolvConf()
	if _, valid := dns.IsDomainName(name); err != nil || !valid {
		return nil, failure
	}
	for _, candidate := range config.NameList(name) {
		reply, err := p.queryServers(ctx, config, candidate)
		if err != nil {
			return nil, &net.DNSError{Name: name, Err: "no name server answers", UnwrapErr: err, IsTemporary: true}
		}
		var found []netip.Addr
		for _, record := range reply.Answer {
			if a, ok := record.(*dns.A); ok {
				found = append(found, netip.AddrFrom4([4]byte(a.A.To4())))
			}
		}
		if len(found) > 0 {
			return found, nil
		}
	}
	return nil, failure
}

func (p *Process) queryServers(ctx context.Context, config *dns.ClientConfig, name string) (reply *dns.Msg, err error) {
	err = errors.New("resolv.conf names no server")
	for _, server := range config.Servers {
		ip, _ := netip.ParseAddr(server) // Dial refuses one that is not valid.
		address := netip.AddrPortFrom(ip, 53)
		timeout := time.Duration(config.Timeout) * time.Second
		reply, err = Query(ctx, p, address, name, dns.TypeA, timeout)
		if err == nil {
			_, _ = Query(ctx, p, address, name, dns.TypeAAAA, timeout) // The pod network has no IPv6, but clients ask.
			return reply, nil
		}
	}
	return nil, err
}

// Connect opens a TCP connection to host:port. It tries the host's addresses in the order that DNS gave them.
func (p *Process) Connect(ctx context.Context, address string) (conn net.Conn, err error) {
	host, digits, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	port, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return nil, &net.AddrError{Err: "invalid port", Addr: digits}
	}
	ips, err := p.Lookup(ctx, host)
	for _, ip := range ips {
		conn, err = p.Dial(ctx, "tcp", netip.AddrPortFrom(ip, uint16(port)))
		if err == nil {
			break
		}
	}
	return conn, err
}

// Transport makes a new connection for each request, so that a Service picks a backend for each.
// It is the only way that a program may make an HTTP request: Go's default would dial from the host.
func (p *Process) Transport() *http.Transport {
	return &http.Transport{
		DisableKeepAlives:  true,
		DisableCompression: true,
		DialContext:        func(ctx context.Context, _, address string) (net.Conn, error) { return p.Connect(ctx, address) },
	}
}
