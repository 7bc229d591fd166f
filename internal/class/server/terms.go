package server

import (
	"context"
	"database/sql"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/sqlfile"
)

// ownItem is an item with this learner's schedule and seed, and with nothing of the other groups. It is false if the item is not for them.
func (s *seat) ownItem(item protocol.Item) (protocol.Item, bool) {
	schedule, assigned := item.ScheduleFor(s.Groups)
	item.Schedule = schedule.Extended(s.extraTime.For(item.ID))
	if item.Exam != "" {
		item.Schedule = item.Extended(s.extraTime.OnClock())
		item.Minutes += int(s.extraTime.OnClock().Minutes())
	}
	if item.SeedEach {
		item.Seed = seedOfSeat(item.Seed, s.number)
	}
	if item.SeedEach && item.Exam == "" {
		item.OwnLab = incident.WithSeed(strings.TrimPrefix(item.ID, protocol.OwnPrefix), item.Seed)
	}
	item.Groups = nil
	item.GroupsOnly = false
	return item, assigned
}

// seedOfSeat differs for any two seats of a class, since the step and the range share no factor.
func seedOfSeat(base uint64, seat int) uint64 {
	const step = 7919
	return (base%incident.MaxSeed + step*uint64(seat)) % incident.MaxSeed
}

// groups lists the roster's groups, by name.
func (st *store) groups(context.Context, protocol.None) ([]string, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	names := map[string]string{}
	for _, s := range st.sortedSeats() {
		for _, group := range s.Groups {
			names[protocol.Fold(group)] = group
		}
	}
	return slices.Sorted(maps.Values(names)), nil
}

// emptyGroups lists those that an item names, and that nobody is in.
func (st *store) emptyGroups(infos []seatInfo) []string {
	filled := map[string]bool{}
	for _, info := range infos {
		for _, group := range info.Groups {
			filled[protocol.Fold(group)] = true
		}
	}
	var empty []string
	for _, item := range st.setup.Items {
		for _, g := range item.Groups {
			if !filled[protocol.Fold(g.Group)] && !protocol.HasGroup(empty, g.Group) {
				empty = append(empty, g.Group)
			}
		}
	}
	return empty
}

func (st *store) putExtraTime(ctx context.Context, s *seat, extra protocol.ExtraTime) (protocol.None, error) {
	return protocol.None{}, st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		if st.seats[s.number] == nil {
			return nil, errNoSeat
		}
		info := s.seatInfo
		info.extraTime = extra
		return func() { st.setSeat(info) }, saveTerms(ctx, tx, info)
	})
}

func saveTerms(ctx context.Context, tx *sql.Tx, info seatInfo) error {
	enrolment, err := json.Marshal(info.Enrolment)
	if err != nil {
		return err
	}
	extraTime, err := json.Marshal(info.extraTime)
	if err != nil {
		return err
	}
	return sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO terms VALUES (?, ?, ?)", info.number, string(enrolment), string(extraTime))
}
