package labapp

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const lookupTTL = 5 * time.Second

// A balancer sends requests to each address of a name in turn, as gRPC's round_robin does. It serves one caller.
type balancer struct {
	*proc.Process
	http.RoundTripper
	addresses []netip.Addr
	lookedUp  time.Time
	turn      int
}

func (b *balancer) RoundTrip(request *http.Request) (*http.Response, error) {
	if time.Since(b.lookedUp) > lookupTTL {
		found, err := b.Lookup(request.Context(), request.URL.Hostname())
		if err != nil {
			return nil, err
		}
		b.addresses = slices.SortedFunc(slices.Values(found), netip.Addr.Compare)
		b.lookedUp = time.Now()
	}
	b.turn++
	request = request.Clone(request.Context())
	request.URL.Host = net.JoinHostPort(b.addresses[b.turn%len(b.addresses)].String(), cmp.Or(request.URL.Port(), "80"))
	return b.RoundTripper.RoundTrip(request)
}
