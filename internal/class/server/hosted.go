package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"net/http"

	"github.com/podschool/podschool/internal/class/protocol"
)

// Hosting is what a server needs whose learners come through a gateway. It has no token, since the instructor's is on their own machine.
type Hosting struct {
	Seats  int    `json:"seats"`
	Hashes Hashes `json:"hashes"`
}

// Hosting is for a class of so many seats, whose gateway has this token.
func (i Instructor) Hosting(seats int, gatewayToken string) Hosting {
	hashes := i.secrets().hashed()
	hashes.Gateway = hashOf(gatewayToken)
	return Hosting{seats, hashes}
}

func (r *Room) hosted() bool { return r.capacity > 0 }

func (g *gate) fromGateway(request *http.Request) bool {
	return hashOf(request.Header.Get(protocol.GatewayHeader)) == g.hashes.Gateway
}

// visitorOf takes the gateway's word, and nobody else's.
func (g *gate) visitorOf(request *http.Request) protocol.Visitor {
	host, _, _ := net.SplitHostPort(request.RemoteAddr) // The server sets it.
	if !g.fromGateway(request) {
		return protocol.Visitor{Address: host, Token: rand.Text()}
	}
	return protocol.Visitor{Address: request.Header.Get(protocol.AddressHeader), Token: cmp.Or(request.Header.Get(protocol.TokenHeader), rand.Text())}
}

func (g *gate) gateway(next route) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		if !g.fromGateway(request) {
			return refuse(http.StatusUnauthorized, "that needs the gateway's token")
		}
		return next(w, request)
	}
}

func (r *Room) takenSeats(context.Context, protocol.None) (numbers []int, _ error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.taken(), nil
}

func (r *Room) taken() (numbers []int) {
	for number, s := range r.seats {
		if s.joined {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
