package gateway

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"sync/atomic"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
)

const sweepEvery = 15 * time.Second

// An occupant is the last visit to a seat, which may have ended.
type occupant struct {
	pressed atomic.Int64 // a key, in Unix time
	dismiss context.CancelCauseFunc
}

func newOccupant(now time.Time, dismiss context.CancelCauseFunc) *occupant {
	o := &occupant{dismiss: dismiss}
	o.pressed.Store(now.Unix())
	return o
}

// occupy ends the seat's earlier visit, so that a learner holds one connection.
func (g *Gateway) occupy(seat int, dismiss context.CancelCauseFunc) (pressed func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if earlier := g.occupants[seat]; earlier != nil {
		earlier.dismiss(errors.New("your seat was opened from another terminal"))
	}
	o := newOccupant(time.Now(), dismiss)
	g.occupants[seat] = o
	return func() { o.pressed.Store(time.Now().Unix()) }
}

// occupantOf counts a seat that ran before this gateway did as used just now.
func (g *Gateway) occupantOf(seat int, now time.Time) *occupant {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.occupants[seat] == nil {
		g.occupants[seat] = newOccupant(now, func(error) {})
	}
	return g.occupants[seat]
}

func (g *Gateway) sweepUntil(ctx context.Context) {
	for await.Pause(ctx, sweepEvery) == nil {
		if err := g.sweep(ctx, time.Now()); err != nil {
			log.Print(err)
		}
	}
}

// sweep stops idle seats, and erases those of learners who were removed.
func (g *Gateway) sweep(ctx context.Context, now time.Time) error {
	ctx, cancel := await.Within(ctx, time.Minute)
	defer cancel()
	// In this order, someone who joins in between is never taken for removed.
	all, running, err := g.SeatManager.List(ctx)
	if err != nil {
		return err
	}
	client := g.dial("", protocol.Visitor{})
	defer client.Close()
	taken, err := client.Seats(ctx)
	if err != nil {
		return err
	}
	for _, seat := range running {
		if o := g.occupantOf(seat, now); now.Sub(time.Unix(o.pressed.Load(), 0)) > g.Idle {
			o.dismiss(fmt.Errorf("your seat was stopped after %.0f minutes without a key; your progress is kept, so connect again", g.Idle.Minutes()))
			err = errors.Join(err, g.SeatManager.Stop(ctx, seat))
		}
	}
	for _, seat := range all {
		if !slices.Contains(taken, seat) {
			g.occupantOf(seat, now).dismiss(errors.New("the instructor has removed you from the class"))
			err = errors.Join(err, g.SeatManager.Erase(ctx, seat))
		}
	}
	return err
}
