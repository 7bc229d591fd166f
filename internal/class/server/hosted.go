package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"net/http"

	"github.com/podschool/podschool/internal/class/protocol"
)

// Hosting configures the server of a hosted class. It holds only hashes: the instructor's token stays on their
// machine.
type Hosting struct {
	Seats  int    `json:"seats"`
	Hashes Hashes `json:"hashes"`
}

// Hosting returns the server's configuration for a number of seats and a gateway token.
func (i Instructor) Hosting(seats int, gatewayToken string) Hosting {
	hashes := i.secrets().hashed()
	hashes.Gateway = hashOf(gatewayToken)
	return Hosting{Seats: seats, Hashes: hashes}
}

func (st *store) hosted() bool { return st.capacity > 0 }

func (a *api) fromGateway(request *http.Request) bool {
	return hashOf(request.Header.Get(protocol.GatewayHeader)) == a.hashes.Gateway
}

// visitorOf identifies the client. It trusts the visitor headers only if the request comes from the gateway.
func (a *api) visitorOf(request *http.Request) protocol.Visitor {
	host, _, _ := net.SplitHostPort(request.RemoteAddr) // net/http always sets a valid address.
	if !a.fromGateway(request) {
		return protocol.Visitor{Address: host, Token: rand.Text()}
	}
	return protocol.Visitor{
		Address: request.Header.Get(protocol.AddressHeader),
		Token:   cmp.Or(request.Header.Get(protocol.TokenHeader), rand.Text()),
	}
}

func (a *api) gatewayOnly(next route) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		if !a.fromGateway(request) {
			return statusErrorf(http.StatusUnauthorized, "that needs the gateway's token")
		}
		return next(w, request)
	}
}

func (st *store) takenSeats(context.Context, protocol.None) ([]int, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	return st.joinedSeats(), nil
}

func (st *store) joinedSeats() []int {
	var numbers []int
	for number, s := range st.seats {
		if s.joined {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
