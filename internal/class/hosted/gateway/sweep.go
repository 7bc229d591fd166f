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

const sweepInterval = 15 * time.Second

// occupant is the latest session on a seat. That session may have ended.
type occupant struct {
	lastKey    atomic.Int64 // in Unix time
	disconnect context.CancelCauseFunc
}

func newOccupant(now time.Time, disconnect context.CancelCauseFunc) *occupant {
	o := &occupant{disconnect: disconnect}
	o.lastKey.Store(now.Unix())
	return o
}

// occupy registers a session on a seat, and disconnects the earlier one. It returns a function to call on each key
// press.
func (g *Gateway) occupy(seat int, disconnect context.CancelCauseFunc) (onKey func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if earlier := g.occupants[seat]; earlier != nil {
		earlier.disconnect(errors.New("your seat was opened from another terminal"))
	}
	o := newOccupant(time.Now(), disconnect)
	g.occupants[seat] = o
	return func() { o.lastKey.Store(time.Now().Unix()) }
}

// occupantOf returns a seat's occupant. A seat that was started before this gateway counts as used just now.
func (g *Gateway) occupantOf(seat int, now time.Time) *occupant {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.occupants[seat] == nil {
		g.occupants[seat] = newOccupant(now, func(error) {})
	}
	return g.occupants[seat]
}

func (g *Gateway) sweepLoop(ctx context.Context) {
	ticker := time.NewTicker(sweepInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if err := g.sweep(ctx, time.Now()); err != nil {
			log.Print(err)
		}
	}
}

// sweep reports the seats' health, stops idle seats, erases those of learners who were removed, and starts those that are wanted ahead.
func (g *Gateway) sweep(ctx context.Context, now time.Time) error {
	ctx, cancel := await.Within(ctx, time.Minute)
	defer cancel()
	// List the pods before asking the class, so that someone who joins in between is not mistaken for removed.
	all, running, err := g.SeatManager.List(ctx)
	if err != nil {
		return err
	}
	client := g.dial("", protocol.Visitor{})
	defer client.Close()
	wanted, err := client.Seats(ctx, g.health(ctx, running))
	if err != nil {
		return err
	}
	for _, seat := range running {
		o := g.occupantOf(seat, now)
		idle := now.Sub(time.Unix(o.lastKey.Load(), 0))
		if idle > g.Idle && !slices.Contains(wanted.Ahead, seat) {
			o.disconnect(fmt.Errorf("your seat was stopped after %.0f minutes without a key; your progress is kept, so connect again", g.Idle.Minutes()))
			err = errors.Join(err, g.SeatManager.Stop(ctx, seat))
		}
	}
	for _, seat := range all {
		if !slices.Contains(wanted.Taken, seat) && !slices.Contains(wanted.Ahead, seat) {
			g.occupantOf(seat, now).disconnect(errors.New("the instructor has removed you from the class"))
			err = errors.Join(err, g.SeatManager.Erase(ctx, seat))
			g.noteRefusal(seat, nil)
		}
	}
	for _, seat := range wanted.Ahead {
		if !slices.Contains(running, seat) {
			g.noteRefusal(seat, g.SeatManager.Request(ctx, seat))
		}
	}
	return err
}
