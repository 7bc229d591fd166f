package gateway

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/podschool/podschool/internal/class/hosted/seats"
	"github.com/podschool/podschool/internal/class/protocol"
)

// IsolationRemedy is for seats.ErrNotIsolated.
const IsolationRemedy = "Use a cluster whose network plugin enforces policies, in a namespace where no other policy lets seats out; " +
	"or, if you trust your learners with its network, deploy again with --allow-unenforced-policies."

// noteRefusal takes nil for a seat that opened.
func (g *Gateway) noteRefusal(seat int, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.refusals, seat)
	if err != nil {
		g.refusals[seat] = err
	}
}

// health is that of each seat that runs, or that could not be opened.
func (g *Gateway) health(ctx context.Context, running []int) []protocol.SeatHealth {
	g.mu.Lock()
	refusals := maps.Clone(g.refusals)
	g.mu.Unlock()
	var all []protocol.SeatHealth
	for _, seat := range running {
		health := g.SeatManager.Health(ctx, seat)
		if errors.Is(refusals[seat], seats.ErrNotIsolated) {
			health = protocol.SeatHealth{Seat: seat, Problem: "it lets nobody in, since " + seats.ErrNotIsolated.Error(), Remedy: IsolationRemedy}
		}
		all = append(all, health)
	}
	for seat, err := range refusals {
		if !slices.Contains(running, seat) {
			all = append(all, seats.Refused(seat, err))
		}
	}
	return all
}
