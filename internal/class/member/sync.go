package member

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
)

// A connection is reused, which spares the server a handshake for each sync.
type connection struct {
	mu     sync.Mutex
	key    protocol.Key
	client *protocol.Client
	err    error // of the last exchange
}

func (c *connection) clientFor(key protocol.Key) *protocol.Client {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.client == nil || c.key != key {
		c.key = key
		c.client = protocol.Dial(key)
	}
	return c.client
}

func (c *connection) setLastError(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.err = err
}

func (c *connection) lastError() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (m *Member) withClient(ctx context.Context, timeout time.Duration, call func(context.Context, *protocol.Client) error) error {
	key, err := m.readKey()
	if err != nil {
		return err
	}
	ctx, cancel := await.Within(ctx, timeout)
	defer cancel()
	err = call(ctx, m.connection.clientFor(key))
	return protocol.UserError(err)
}

// Sync sends what is queued, and fetches the assignments and their packs.
func (m *Member) Sync(ctx context.Context) error {
	if err := m.withClient(ctx, longTimeout, m.exchange); err != nil {
		return err
	}
	return m.fetchPacks(ctx)
}

// KeepSynced syncs until ctx ends. While the learner is in a class, it calls done with each outcome.
func (m *Member) KeepSynced(ctx context.Context, done func(error)) {
	for {
		err := m.Sync(ctx)
		if !errors.Is(err, errNoClass) && ctx.Err() == nil {
			done(err)
		}
		if err := await.Pause(ctx, syncInterval); err != nil {
			return
		}
	}
}

// trySync waits only briefly for the server. What it cannot send stays in the outbox.
func (m *Member) trySync(ctx context.Context) {
	_ = m.withClient(ctx, shortTimeout, m.exchange) // Status has the error.
}

// exchange sends the outbox, and then any held events that the server's answer shows to be assigned.
func (m *Member) exchange(ctx context.Context, client *protocol.Client) error {
	view, err := m.sendOutbox(ctx, client)
	if err == nil {
		released := m.releaseHeld(view.Setup)
		m.dropEndedHeld()
		if released {
			_, err = m.sendOutbox(ctx, client)
		}
	}
	m.connection.setLastError(err)
	return err
}

// sendOutbox makes at least one request, and stores the answer. An event leaves the outbox only once the server has it.
func (m *Member) sendOutbox(ctx context.Context, client *protocol.Client) (protocol.LearnerView, error) {
	queued := m.readEvents(outboxDir)
	for {
		batch := queued[:min(len(queued), protocol.MaxBatch)]
		queued = queued[len(batch):]
		var events []protocol.Event
		for _, event := range batch {
			events = append(events, event.Event)
		}
		view, err := client.Report(ctx, time.Now(), events)
		if err != nil {
			return view, err
		}
		if err := writeJSON(m.path(viewFile), view); err != nil {
			return view, err
		}
		for _, event := range batch {
			_ = os.Remove(event.path) // Another command may have sent it too, and the server takes it once.
		}
		if len(queued) == 0 {
			return view, nil
		}
	}
}
