// Package podnet is the embedded cluster's pod network. It exists only in memory:
// no address in it, loopback included, is an address of the host.
package podnet

import (
	"context"
	"fmt"
	"net/netip"
	"sync"

	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
)

// A Network connects hosts, directly and through Services.
type Network struct {
	informers informers.SharedInformerFactory
	services  *services
	client    kubernetes.Interface

	mu    sync.Mutex
	hosts map[netip.Addr]*Host
	last  map[netip.Prefix]netip.Addr
}

// New returns a network in which only the hosts' own addresses work until Start.
func New(client kubernetes.Interface) (*Network, error) {
	factory := informers.NewSharedInformerFactory(client, 0)
	services, err := watchServices(factory)
	return &Network{
		informers: factory, services: services, client: client,
		hosts: map[netip.Addr]*Host{}, last: map[netip.Prefix]netip.Addr{},
	}, err
}

// Start brings up Services and DNS.
func (n *Network) Start(ctx context.Context, kubeconfig string) error {
	n.informers.Start(ctx.Done())
	return n.startDNS(ctx, kubeconfig)
}

// Node returns the host at a fixed address, which it adds if need be.
func (n *Network) Node(ip netip.Addr) *Host {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.hosts[ip] == nil {
		n.hosts[ip] = newHost(n, ip)
	}
	return n.hosts[ip]
}

// AddPod adds a host at a free address of pool. Like the host-local plugin, it goes
// round the pool, so that a stale endpoint does not at once lead to another pod.
func (h *Host) AddPod(pool netip.Prefix) (*Host, error) {
	n := h.network
	n.mu.Lock()
	defer n.mu.Unlock()
	ip := n.last[pool]
	for range 1 << (32 - pool.Bits()) {
		if ip = ip.Next(); !pool.Contains(ip.Next()) {
			ip = pool.Addr().Next().Next() // past the network's address and the gateway's
		}
		if n.hosts[ip] == nil {
			n.last[pool], n.hosts[ip] = ip, newHost(n, ip)
			return n.hosts[ip], nil
		}
	}
	return nil, fmt.Errorf("no IP addresses available in range set: %s", pool)
}

// Remove takes a host off the network.
func (h *Host) Remove() {
	h.network.mu.Lock()
	defer h.network.mu.Unlock()
	if h.network.hosts[h.IP] == h {
		delete(h.network.hosts, h.IP)
	}
}

func (n *Network) host(ip netip.Addr) *Host {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.hosts[ip]
}
