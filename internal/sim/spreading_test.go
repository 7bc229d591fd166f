package sim

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/internal/property"
)

func TestTheChainOfRulesIsFair(t *testing.T) {
	for _, served := range (Traffic{Pods: 3, Clients: 1, Requests: 30000}).Spread(Random) {
		if served < 9500 || served > 10500 {
			t.Errorf("a pod got %d of 30000", served)
		}
	}
}

func TestALatePodGetsOnlyNewConnections(t *testing.T) {
	traffic := Traffic{Pods: 2, LatePods: 1, Clients: 4, Requests: 600}
	if got := traffic.Spread(RoundRobin); !slices.Equal(got, []int{250, 250, 100}) {
		t.Errorf("round robin: %v", got)
	}
	if got := traffic.Spread(Kept); got[2] != 0 {
		t.Errorf("kept for ever: %v", got)
	}
	traffic.Reconnect = 5
	if traffic.Spread(Kept)[2] == 0 || traffic.keptConnections() != 120 {
		t.Errorf("kept for five requests: %v over %d connections", traffic.Spread(Kept), traffic.keptConnections())
	}
}

func TestEveryRequestIsServedOnce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		traffic := wander(t, "spreading").view.(*spreadingView).Traffic
		for _, balancing := range []Balancing{Random, RoundRobin, Kept} {
			served, total, reached := traffic.Spread(balancing), 0, 0
			for _, n := range served {
				total, reached = total+n, reached+min(n, 1)
			}
			uneven := balancing == RoundRobin && traffic.LatePods == 0 && slices.Max(served)-slices.Min(served) > 1
			if total != traffic.Requests || uneven || balancing == Kept && reached > traffic.keptConnections() {
				t.Fatalf("%+v, balancing %d: %v", traffic, balancing, served)
			}
		}
	})
}
