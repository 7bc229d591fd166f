package podnet

import (
	"context"
	"net"
	"net/netip"
	"strings"
	"time"

	"github.com/miekg/dns"
)

const queryTimeout = 5 * time.Second

// A Resolver is a pod's resolv.conf. Go's own resolver would read the host's.
type Resolver struct{ Servers, Searches, Options []string }

func (h *Host) lookup(ctx context.Context, resolver Resolver, name string) (netip.Addr, error) {
	if name == "localhost" {
		name = "127.0.0.1"
	}
	if ip, err := netip.ParseAddr(name); err == nil {
		return ip, nil
	}
	config, err := dns.ClientConfigFromReader(strings.NewReader(
		"search " + strings.Join(resolver.Searches, " ") + "\noptions " + strings.Join(resolver.Options, " ")))
	if err != nil {
		return netip.Addr{}, err
	}
	notFound := &net.DNSError{Name: name, Err: "no such host", IsNotFound: true}
	if len(resolver.Servers) == 0 {
		return netip.Addr{}, notFound
	}
	notFound.Server = net.JoinHostPort(resolver.Servers[0], config.Port)
	for _, candidate := range config.NameList(name) {
		reply, err := h.query(ctx, notFound.Server, candidate)
		if err != nil {
			return netip.Addr{}, &net.DNSError{Name: name, Server: notFound.Server, Err: err.Error()}
		}
		for _, record := range reply.Answer {
			if a, ok := record.(*dns.A); ok {
				return netip.ParseAddr(a.A.String())
			}
		}
	}
	return netip.Addr{}, notFound
}

func (h *Host) query(ctx context.Context, server, name string) (*dns.Msg, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	conn, err := h.Dial(ctx, Resolver{}, server)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	client := dns.Client{Timeout: queryTimeout}
	reply, _, err := client.ExchangeWithConnContext(ctx, new(dns.Msg).SetQuestion(name, dns.TypeA), &dns.Conn{Conn: conn})
	return reply, err
}
