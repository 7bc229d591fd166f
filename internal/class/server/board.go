package server

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/class/protocol"
)

// gistOf never repeats an id that it does not know, which a learner could have made up for the projector.
func gistOf(cause string) string {
	switch cause {
	case "":
		return "no diagnosed cause yet"
	case protocol.Unchecked:
		return "only a check left to run"
	}
	return cmp.Or(checkers.Gist(cause), "a cause that this podschool does not know")
}

func (r *Room) board(context.Context, protocol.None) (protocol.Board, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	board, groups := protocol.Board{Setup: r.setup, Now: r.now()}, map[string][]int{}
	for _, s := range r.inOrder() {
		row := protocol.Row{Seat: s.number, Name: s.Name, Joined: s.joined, Hand: s.hand, Note: s.note, States: make([]protocol.State, len(r.setup.Items))}
		if seen := s.lastSeen.Load(); seen > 0 {
			row.LastSeen = time.Unix(seen, 0)
		}
		for i, item := range r.setup.Items {
			row.States[i] = s.stateOf(item)
			if row.States[i] == protocol.Working {
				row.Lab, row.Since, row.Cause = item.ID, s.current.since, s.current.root()
				if s.current.Latest.Verdict == protocol.Unchecked {
					row.Cause = protocol.Unchecked
				}
				groups[row.Cause] = append(groups[row.Cause], s.number)
			}
		}
		board.Rows = append(board.Rows, row)
	}
	for cause, seats := range groups {
		board.Groups = append(board.Groups, protocol.Group{Cause: cause, Gist: gistOf(cause), Seats: seats})
	}
	slices.SortFunc(board.Groups, func(a, b protocol.Group) int { return cmp.Or(len(b.Seats)-len(a.Seats), cmp.Compare(a.Cause, b.Cause)) })
	return board, nil
}

func (r *Room) record(_ context.Context, s *seat, _ protocol.None) (protocol.Record, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return s.record(r.setup.Items), nil
}
