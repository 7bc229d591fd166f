package sim

import "math/rand/v2"

// A Balancing is how requests find their pods.
type Balancing int

const (
	Random     Balancing = iota // a new connection for each request, to any pod
	RoundRobin                  // a new connection for each request, to the next pod
	Kept                        // a connection to any pod, used again and again
)

// Traffic is a set of clients that take turns to send requests to one Service.
type Traffic struct {
	Pods, Clients, Requests int
	LatePods                int // join after half of the requests
	Reconnect               int // the requests that a kept connection carries; 0 for all
	Seed                    int
}

// Spread counts the requests that each pod gets.
func (t Traffic) Spread(balancing Balancing) []int {
	rng := rand.New(rand.NewPCG(uint64(t.Seed), uint64(balancing)))
	served := make([]int, t.Pods+t.LatePods)
	connectedTo := make([]int, t.Clients)
	for request := range t.Requests {
		pods := t.Pods
		client := request % t.Clients
		if request >= t.Requests/2 {
			pods += t.LatePods
		}
		switch {
		case balancing == RoundRobin:
			connectedTo[client] = request % pods
		case balancing == Random, t.connects(request):
			connectedTo[client] = pickByChain(pods, rng)
		}
		served[connectedTo[client]]++
	}
	return served
}

// connects reports whether a request has to open a new kept connection.
func (t Traffic) connects(request int) bool {
	turn := request / t.Clients
	return turn == 0 || t.Reconnect > 0 && turn%t.Reconnect == 0
}

func (t Traffic) keptConnections() int {
	var n int
	for request := range t.Requests {
		if t.connects(request) {
			n++
		}
	}
	return n
}

// pickByChain tries rules in turn, as iptables does. Of three, the first takes 1/3, the second 1/2 of what is left, and the last the rest.
func pickByChain(pods int, rng *rand.Rand) int {
	var pod int
	for rng.IntN(pods-pod) != 0 {
		pod++
	}
	return pod
}
