package server

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/podschool/podschool/internal/class/protocol"
)

// A delivery is one learner's events on their way to the file.
type delivery struct {
	seat   *seat
	events []protocol.Event
	done   bool
	err    error
}

func (r *Room) report(ctx context.Context, s *seat, batch protocol.Batch) (protocol.LearnerView, error) {
	if len(batch.Events) > protocol.MaxBatch {
		return protocol.LearnerView{}, refuse(http.StatusRequestEntityTooLarge, "a batch has at most %d events", protocol.MaxBatch)
	}
	now := r.now()
	s.lastSeen.Store(now.Unix())
	for i, event := range batch.Events {
		// A laptop's clock may be wrong, but is good for how long ago something was.
		event.At = now.Add(-min(max(0, batch.SentAt.Sub(event.At)), longestQueue)).UTC()
		batch.Events[i] = event.Clipped()
	}
	if len(batch.Events) > 0 {
		if err := r.deliver(ctx, &delivery{seat: s, events: batch.Events}); err != nil {
			return protocol.LearnerView{}, err
		}
	}
	return r.notice(s), nil
}

func (r *Room) lowerHand(ctx context.Context, s *seat, _ protocol.None) (protocol.None, error) {
	return protocol.None{}, r.deliver(ctx, &delivery{seat: s, events: []protocol.Event{{ID: rand.Text(), Kind: protocol.HandDown, At: r.now().UTC()}}})
}

// deliver writes all that is waiting in one transaction, so that a large class shares each wait for the disk.
func (r *Room) deliver(ctx context.Context, own *delivery) error {
	r.mu.Lock()
	r.waiting = append(r.waiting, own)
	r.mu.Unlock()

	r.writing.Lock()
	defer r.writing.Unlock()
	if own.done {
		return own.err
	}
	r.mu.Lock()
	all := r.waiting
	r.waiting = nil
	r.mu.Unlock()
	err := r.changeLocked(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		for _, d := range all {
			if err := r.insert(ctx, tx, d); err != nil {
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

// insert leaves the delivery with only the events that were new.
func (r *Room) insert(ctx context.Context, tx *sql.Tx, d *delivery) error {
	events := d.events
	d.events = nil
	if r.seats[d.seat.number] == nil {
		d.err = errNoSeat
		return nil
	} else if d.seat.events >= maxEvents {
		d.err = refuse(http.StatusForbidden, "this seat has reached its limit of %d events; tell the instructor", maxEvents)
		return nil
	}
	for _, event := range events {
		if _, assigned := r.setup.Item(event.Item); event.Item != "" && !assigned && d.seat.work[event.Item] == nil {
			continue // It is none of the class's business.
		}
		body, err := json.Marshal(event)
		if err != nil {
			return err
		}
		result, err := tx.ExecContext(ctx, "INSERT INTO events (seat, id, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING", d.seat.number, event.ID, string(body))
		if err != nil {
			return err
		}
		if added, _ := result.RowsAffected(); added > 0 { // This driver always knows.
			d.events = append(d.events, event)
		}
	}
	return nil
}

func (r *Room) notice(s *seat) protocol.LearnerView {
	r.mu.RLock()
	defer r.mu.RUnlock()
	notice := protocol.LearnerView{Setup: r.setup, Seat: s.number, Learner: s.Name, Hand: !s.hand.IsZero(), Watched: s.mirror.watched(r.now())}
	notice.Items = slices.Clone(notice.Items)
	for i, item := range notice.Items {
		if count := len(item.Variants); count > 0 {
			notice.Items[i].Variants = item.Variants[s.number%count:][:1]
			notice.Items[i].Dealt = item.Pinned() == ""
		}
		if s.stateOf(item) == protocol.Done {
			notice.Done = append(notice.Done, item.ID)
		}
	}
	return notice
}
