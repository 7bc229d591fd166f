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

func (st *store) sortedSeats() []*seat {
	return slices.SortedFunc(maps.Values(st.seats), func(a, b *seat) int { return a.number - b.number })
}

func (st *store) indexRoster() {
	st.roster = nil
	listed := slices.DeleteFunc(st.sortedSeats(), func(s *seat) bool { return !s.listed })
	if len(listed) > 0 {
		st.roster = newRosterIndex(listed)
	}
}

// putRoster replaces the roster. Known learners keep their seats, and a seat is deleted only if nobody has joined it.
func (st *store) putRoster(ctx context.Context, roster protocol.Roster) (protocol.RosterChange, error) {
	for i, entry := range roster.Learners {
		roster.Learners[i] = protocol.NewEntry(entry.Name, entry.IDs()...)
		roster.Learners[i].Enrolment = entry.Clipped()
	}
	var change protocol.RosterChange
	err := st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		pairs, err := pairRoster(roster, st.sortedSeats())
		if err != nil {
			return nil, err
		}
		infos := pairs.seatInfos()
		var gone []int
		for _, s := range pairs.dropped() {
			if s.joined {
				unlisted := s.seatInfo
				unlisted.listed = false
				infos = append(infos, unlisted)
			} else {
				gone = append(gone, s.number)
			}
		}
		if len(infos) > protocol.MaxSeats {
			return nil, statusErrorf(http.StatusRequestEntityTooLarge, "a class has at most %d learners", protocol.MaxSeats)
		}
		if err := saveRoster(ctx, tx, infos, gone); err != nil {
			return nil, err
		}
		change = pairs.change(infos)
		change.EmptyGroups = st.emptyGroups(infos)
		return func() {
			for _, number := range gone {
				delete(st.seats, number)
			}
			for _, p := range infos {
				st.setSeat(p)
			}
			maps.DeleteFunc(st.tokens, func(_ string, g grant) bool { return st.seats[g.seat.number] == nil })
			st.indexRoster()
		}, nil
	})
	return change, err
}

// saveRoster writes the seats. New ones are numbered in random order, since rosters are sorted by name and the
// anonymous page shows seat numbers.
func saveRoster(ctx context.Context, tx *sql.Tx, infos []seatInfo, gone []int) error {
	for _, number := range gone {
		if err := sqlfile.Execute(ctx, tx, "DELETE FROM seats WHERE number = ?", number); err != nil {
			return err
		}
	}
	for _, i := range rand.Perm(len(infos)) {
		saved, err := saveSeat(ctx, tx, infos[i])
		if err != nil {
			return err
		}
		infos[i] = saved
	}
	return nil
}
