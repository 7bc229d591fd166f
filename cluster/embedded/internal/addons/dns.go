// Package addons is what a kind cluster runs beside the control plane: DNS, a volume provisioner and the metrics API.
package addons

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"

	"github.com/coredns/caddy"
	"github.com/coredns/coredns/plugin"
	coredns "github.com/coredns/coredns/plugin/kubernetes"
	"github.com/coredns/coredns/plugin/log"
	"github.com/coredns/coredns/plugin/pkg/dnstest"
	"github.com/coredns/coredns/plugin/pkg/replacer"
	"github.com/coredns/coredns/request"
	"github.com/miekg/dns"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podschool/podschool/cluster/embedded/internal/cri"
	"github.com/podschool/podschool/cluster/embedded/internal/podnet"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	dnsImage   = "registry.k8s.io/coredns/coredns:v1.14.7"
	outsideTTL = 3600
)

// nameServer is CoreDNS's kubernetes plugin, set up as kubeadm's Corefile does, and the outside zone.
type nameServer struct{ cluster *coredns.Kubernetes }

// DNS returns the image of the pod that answers the cluster's queries, and logs each.
func DNS(ctx context.Context, kubeconfig string) (cri.Image, error) {
	corefile := caddy.NewTestController("dns", "kubernetes "+podnet.Domain+" in-addr.arpa {\npods insecure\nttl 30\n}")
	corefile.Next()
	records, err := coredns.ParseStanza(corefile)
	if err != nil {
		return cri.Image{}, err
	}
	server := nameServer{records}
	records.Upstream = server
	records.ClientConfig = clientcmd.NewNonInteractiveDeferredLoadingClientConfig(&clientcmd.ClientConfigLoadingRules{ExplicitPath: kubeconfig}, nil)
	if _, _, err := records.InitKubeCache(ctx); err != nil {
		return cri.Image{}, err
	}
	go records.APIConn.Run()
	return cri.Image{
		Image:      labapp.Image{Name: dnsImage, Env: []string{labapp.Path}, User: "65532"},
		Entrypoint: []string{"coredns"}, Programs: map[string]proc.Program{"coredns": server.run},
	}, nil
}

func (s nameServer) run(ctx context.Context, p *proc.Process) error {
	stop := p.Terminated(ctx)
	system := p.System.(interface {
		ListenOn(network, address string) (net.Listener, error)
	})
	for _, network := range []string{"udp", "tcp"} {
		listener, err := system.ListenOn(network, ":53")
		if err != nil {
			return err
		}
		go s.serve(ctx, listener, p.Stdout)
	}
	fmt.Fprintln(p.Stdout, "CoreDNS's kubernetes plugin, built into podschool. It has no Corefile; to edit one, start the lab with --cluster kind")
	<-stop.Done()
	return nil
}

func (s nameServer) serve(ctx context.Context, listener net.Listener, logTo io.Writer) {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		go s.serveConn(ctx, conn, logTo)
	}
}

func (s nameServer) serveConn(ctx context.Context, conn net.Conn, logTo io.Writer) {
	defer conn.Close()
	client := &dns.Conn{Conn: conn, UDPSize: dns.DefaultMsgSize}
	for {
		query, err := client.ReadMsg()
		if err != nil || len(query.Question) != 1 {
			return
		}
		state := request.Request{W: peer{remote: conn.RemoteAddr()}, Req: query}
		recorder := dnstest.NewRecorder(state.W)
		reply := state.Scrub(s.answer(ctx, state))
		_ = recorder.WriteMsg(reply) // Writing to a peer never fails.
		// The grader's lookups stay out of the log that learners read.
		if !proc.IsTraced(query) {
			fmt.Fprintln(logTo, "[INFO]", replacer.New().Replace(ctx, state, recorder, log.CommonLogFormat))
		}
		if err := client.WriteMsg(reply); err != nil {
			return
		}
	}
}

// answer gives SERVFAIL for the internet, as CoreDNS does when it reaches no upstream.
func (s nameServer) answer(ctx context.Context, state request.Request) *dns.Msg {
	name := state.Name()
	host := name[:len(name)-1] // without the final dot
	if address, ok := blueprint.OutsideHosts[host]; ok {
		reply := new(dns.Msg).SetReply(state.Req)
		reply.Authoritative = true
		if state.QType() == dns.TypeA {
			header := dns.RR_Header{Name: state.QName(), Rrtype: dns.TypeA, Class: dns.ClassINET, Ttl: outsideTTL}
			reply.Answer = []dns.RR{&dns.A{Hdr: header, A: netip.MustParseAddr(address).AsSlice()}}
		}
		return reply
	}
	if plugin.Zones(s.cluster.Zones).Matches(name) == "" && !isOutsideName(name, s.isNamespace) {
		// The search list ends with the name as it was given, and any upstream would deny that.
		reply := new(dns.Msg).SetRcode(state.Req, dns.RcodeNameError)
		reply.RecursionAvailable = true
		return reply
	}
	recorder := dnstest.NewRecorder(state.W)
	code, _ := s.cluster.ServeDNS(ctx, recorder, state.Req)
	if !plugin.ClientWrite(code) || recorder.Msg == nil {
		return new(dns.Msg).SetRcode(state.Req, code)
	}
	shuffleAddresses(recorder.Msg.Answer)
	return recorder.Msg
}

func (s nameServer) isNamespace(name string) bool {
	_, err := s.cluster.APIConn.GetNamespaceByName(name)
	return err == nil
}

// shuffleAddresses does what the loadbalance plugin does. They come after any CNAME.
func shuffleAddresses(answer []dns.RR) {
	first := slices.IndexFunc(answer, func(r dns.RR) bool { return r.Header().Rrtype == dns.TypeA })
	if first < 0 {
		return
	}
	addresses := answer[first:]
	rand.Shuffle(len(addresses), func(i, j int) { addresses[i], addresses[j] = addresses[j], addresses[i] })
}

// Lookup resolves the target of an ExternalName Service here, and never with the host's resolver.
func (s nameServer) Lookup(ctx context.Context, state request.Request, name string, recordType uint16) (*dns.Msg, error) {
	if plugin.Zones(s.cluster.Zones).Matches(name) != "" {
		return nil, errors.New("the plugin follows names of its own zones itself")
	}
	return s.answer(ctx, state.NewWithQuestion(name, recordType)), nil
}

// A peer is the client as CoreDNS sees it. What is written to it goes nowhere: a recorder keeps it.
type peer struct {
	dns.ResponseWriter
	remote net.Addr
}

func (p peer) RemoteAddr() net.Addr  { return p.remote }
func (p peer) LocalAddr() net.Addr   { return p.remote }
func (peer) WriteMsg(*dns.Msg) error { return nil }
