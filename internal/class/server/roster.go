package server

import (
	"context"
	"database/sql"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sqlfile"
)

func (r *Room) inOrder() []*seat {
	return slices.SortedFunc(maps.Values(r.seats), func(a, b *seat) int { return a.number - b.number })
}

func (r *Room) indexRoster() {
	r.roster = nil
	listed := slices.DeleteFunc(r.inOrder(), func(s *seat) bool { return !s.listed })
	if len(listed) > 0 {
		r.roster = newRosterIndex(listed)
	}
}

// putRoster keeps the seat of each learner that it knows. Only a seat that nobody took can go.
func (r *Room) putRoster(ctx context.Context, roster protocol.Roster) (protocol.RosterChange, error) {
	for i, entry := range roster.Learners {
		roster.Learners[i] = protocol.NewEntry(entry.Name, entry.IDs()...)
	}
	var change protocol.RosterChange
	err := r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		pairs, err := pairUp(roster, r.inOrder())
		if err != nil {
			return nil, err
		}
		places := pairs.places()
		var gone []int
		for _, s := range pairs.dropped() {
			if s.joined {
				unlisted := s.place
				unlisted.listed = false
				places = append(places, unlisted)
			} else {
				gone = append(gone, s.number)
			}
		}
		if len(places) > protocol.MaxSeats {
			return nil, refuse(http.StatusRequestEntityTooLarge, "a class has at most %d learners", protocol.MaxSeats)
		}
		if err := saveRoster(ctx, tx, places, gone); err != nil {
			return nil, err
		}
		change = pairs.change(places)
		return func() {
			for _, number := range gone {
				delete(r.seats, number)
			}
			for _, p := range places {
				r.seatAt(p)
			}
			maps.DeleteFunc(r.tokens, func(_ string, g grant) bool { return r.seats[g.seat.number] == nil })
			r.indexRoster()
		}, nil
	})
	return change, err
}

// saveRoster numbers the new places in random order. Rosters are sorted by name, and the page without names shows the numbers.
func saveRoster(ctx context.Context, tx *sql.Tx, places []place, gone []int) error {
	for _, number := range gone {
		if err := sqlfile.Execute(ctx, tx, "DELETE FROM seats WHERE number = ?", number); err != nil {
			return err
		}
	}
	for _, i := range rand.Perm(len(places)) {
		saved, err := savePlace(ctx, tx, places[i])
		if err != nil {
			return err
		}
		places[i] = saved
	}
	return nil
}
