package server

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"net/http"

	"github.com/podschool/podschool/internal/class/protocol"
)

// pendingEvents is one learner's events, waiting to be written to the database.
type pendingEvents struct {
	seat   *seat
	events []protocol.Event
	done   bool
	err    error
}

func (st *store) receiveEvents(ctx context.Context, s *seat, batch protocol.Batch) (protocol.LearnerView, error) {
	if len(batch.Events) > protocol.MaxBatch {
		return protocol.LearnerView{}, statusErrorf(http.StatusRequestEntityTooLarge, "a batch has at most %d events", protocol.MaxBatch)
	}
	now := st.now()
	s.lastSeen.Store(now.Unix())
	for i, event := range batch.Events {
		// A laptop's clock may be wrong, so use it only for the event's age.
		age := min(max(0, batch.SentAt.Sub(event.At)), maxEventAge)
		event.At = now.Add(-age).UTC()
		batch.Events[i] = event.Clipped()
	}
	if len(batch.Events) > 0 {
		if err := st.storeEvents(ctx, &pendingEvents{seat: s, events: batch.Events}); err != nil {
			return protocol.LearnerView{}, err
		}
	}
	return st.learnerView(s), nil
}

func (st *store) lowerHand(ctx context.Context, s *seat, _ protocol.None) (protocol.None, error) {
	event := protocol.Event{ID: rand.Text(), Kind: protocol.HandDown, At: st.now().UTC()}
	return protocol.None{}, st.storeEvents(ctx, &pendingEvents{seat: s, events: []protocol.Event{event}})
}

// storeEvents stores events with a group commit: whoever gets the write lock writes every waiting delivery in one
// transaction, so that concurrent requests share one disk sync.
func (st *store) storeEvents(ctx context.Context, own *pendingEvents) error {
	st.mu.Lock()
	st.waiting = append(st.waiting, own)
	st.mu.Unlock()

	st.writing.Lock()
	defer st.writing.Unlock()
	if own.done {
		return own.err
	}
	st.mu.Lock()
	all := st.waiting
	st.waiting = nil
	st.mu.Unlock()
	err := st.changeLocked(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		for _, d := range all {
			if err := st.insert(ctx, tx, d); err != nil {
				return nil, err
			}
		}
		return func() {
			for _, d := range all {
				for _, event := range d.events {
					d.seat.apply(event)
				}
			}
		}, nil
	})
	for _, d := range all {
		d.done = true
		if err != nil {
			d.err = err
		}
	}
	return own.err
}

// insert writes a delivery's events, and removes from it those that were duplicates or not assigned.
func (st *store) insert(ctx context.Context, tx *sql.Tx, d *pendingEvents) error {
	events := d.events
	d.events = nil
	if st.seats[d.seat.number] == nil {
		d.err = errNoSeat
		return nil
	}
	if d.seat.events >= maxEvents {
		d.err = statusErrorf(http.StatusForbidden, "this seat has reached its limit of %d events; tell the instructor", maxEvents)
		return nil
	}
	for _, event := range events {
		item, listed := st.setup.Item(event.Item)
		assigned := listed && d.seat.stateOf(item) != protocol.Unassigned
		if event.Item != "" && !assigned && d.seat.work[event.Item] == nil {
			continue // The class stores nothing about items that it never assigned.
		}
		body, err := json.Marshal(event)
		if err != nil {
			return err
		}
		const insert = "INSERT INTO events (seat, id, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
		result, err := tx.ExecContext(ctx, insert, d.seat.number, event.ID, string(body))
		if err != nil {
			return err
		}
		if added, _ := result.RowsAffected(); added > 0 { // This driver never fails here.
			d.events = append(d.events, event)
		}
	}
	return nil
}

func (st *store) learnerView(s *seat) protocol.LearnerView {
	st.mu.RLock()
	defer st.mu.RUnlock()
	view := protocol.LearnerView{
		Setup:   st.setup,
		Seat:    s.number,
		Learner: s.Name,
		Hand:    !s.hand.IsZero(),
		Watched: s.screen.watched(st.now()),
	}
	now := st.now()
	view.Items = nil
	view.Marks = map[string]protocol.Mark{}
	for _, item := range st.setup.Items {
		own, assigned := s.ownItem(item)
		if !assigned || own.Opens.After(now) {
			continue
		}
		result := s.resultOf(own, now, st.placeOf(s))
		// A laptop reports an attempt only if that ran while the item was the learner's.
		if own.Opens.After(own.AssignedAt) {
			own.AssignedAt = own.Opens
		}
		if len(item.Variants) > 0 {
			own.Variants = []string{item.Variants[s.number%len(item.Variants)]}
			own.Dealt = item.Pinned() == ""
		}
		own.BeganAt = result.BeganAt
		view.Items = append(view.Items, own)
		if result.State == protocol.Done {
			view.Done = append(view.Done, item.ID)
		}
		if result.Mark != nil {
			view.Marks[item.ID] = *result.Mark
		}
	}
	return view
}
