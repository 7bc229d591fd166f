package server

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
)

// gistOf describes a cause in a few words. It never echoes an unknown id, which a learner could have made up to get
// text onto the projector.
func gistOf(cause string) string {
	switch cause {
	case "":
		return "no diagnosed cause yet"
	case protocol.Unchecked:
		return "only a check left to run"
	}
	return cmp.Or(checkers.Gist(cause), "a cause that this podschool does not know")
}

func (st *store) board(context.Context, protocol.None) (protocol.Board, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	board := protocol.Board{Setup: st.setup, Now: st.now()}
	for _, s := range st.sortedSeats() {
		board.Rows = append(board.Rows, s.row(st.setup.Items))
	}
	board.Groups = groupByCause(board.Rows)
	return board, nil
}

func (s *seat) row(items []protocol.Item) protocol.Row {
	row := protocol.Row{
		Seat:   s.number,
		Name:   s.Name,
		Joined: s.joined,
		Hand:   s.hand,
		Note:   s.note,
		States: make([]protocol.State, len(items)),
	}
	if seen := s.lastSeen.Load(); seen > 0 {
		row.LastSeen = time.Unix(seen, 0)
	}
	for i, item := range items {
		row.States[i] = s.stateOf(item)
		if row.States[i] != protocol.Working {
			continue
		}
		row.Lab = item.ID
		row.Since = s.current.since
		row.Cause = s.current.root()
		if s.current.Latest.Verdict == protocol.Unchecked {
			row.Cause = protocol.Unchecked
		}
	}
	return row
}

// groupByCause groups the learners who are in a lab by their root cause, the largest group first.
func groupByCause(rows []protocol.Row) []protocol.Group {
	seatsByCause := map[string][]int{}
	for _, row := range rows {
		if slices.Contains(row.States, protocol.Working) {
			seatsByCause[row.Cause] = append(seatsByCause[row.Cause], row.Seat)
		}
	}
	var groups []protocol.Group
	for cause, seats := range seatsByCause {
		groups = append(groups, protocol.Group{Cause: cause, Gist: gistOf(cause), Seats: seats})
	}
	slices.SortFunc(groups, func(a, b protocol.Group) int {
		return cmp.Or(len(b.Seats)-len(a.Seats), cmp.Compare(a.Cause, b.Cause))
	})
	return groups
}

func (st *store) record(_ context.Context, s *seat, _ protocol.None) (protocol.Record, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	return st.recordOf(s), nil
}
