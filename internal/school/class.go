package school

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
)

const (
	// syncEvery is how often an open screen hears from the class.
	syncEvery = 3 * time.Second
	// syncLimit is the most that a command waits for a class server in passing.
	syncLimit = 2 * time.Second
	// classLimit is for a command whose whole job needs the server.
	classLimit = 15 * time.Second
	packLimit  = time.Minute
)

// AsMistake makes a class server's refusal the user's to put right.
func AsMistake(err error) error {
	if errors.As(err, new(protocol.StatusError)) {
		return Mistake{err}
	}
	return err
}

// An Invitation is a join code that its server has taken. Nothing has been shared yet.
type Invitation struct {
	protocol.Offer
	Address string
	Known   bool // the learner is in this class already, and now has its present address
	key     protocol.Key
}

// Invitation looks a code up.
func (h *Home) Invitation(ctx context.Context, text string) (i Invitation, err error) {
	code, err := protocol.ParseCode(text)
	if err != nil {
		return i, Mistake{err}
	}
	ctx, cancel := await.Within(ctx, classLimit)
	defer cancel()
	client := protocol.Dial(code.Key())
	defer client.Close()
	i.Offer, err = client.Offer(ctx)
	if err != nil && !errors.As(err, new(protocol.StatusError)) {
		return i, fmt.Errorf("%w; check the address, and that you are on the instructor's network", err)
	} else if err != nil {
		return i, Mistake{err}
	}
	i.Address, i.key = code.Address, code.Key()
	own, err := h.classKey()
	if errors.Is(err, errNoClass) {
		return i, nil
	} else if err != nil {
		return i, err
	} else if own.Pin != code.Pin || i.Learner != "" {
		return i, mistakef("you are in a class already; `podschool class leave` ends that")
	}
	i.Known, own.Address = true, code.Address
	return i, writeJSON(h.classPath(keyFile), storedKey{membershipFormat, own})
}

// Join takes a seat. Sync then fetches the class.
func (h *Home) Join(ctx context.Context, i Invitation, who protocol.Entry) error {
	if err := errors.Join(os.RemoveAll(h.classPath()), os.MkdirAll(h.classPath(outboxDir), 0o700)); err != nil {
		return err
	}
	client := protocol.Dial(i.key)
	defer client.Close()
	key, err := client.Join(ctx, who)
	if err != nil {
		return AsMistake(err)
	}
	return writeJSON(h.classPath(keyFile), storedKey{membershipFormat, key})
}

func (h *Home) withClass(ctx context.Context, limit time.Duration, do func(context.Context, *protocol.Client) error) error {
	key, err := h.classKey()
	if err != nil {
		return err
	}
	ctx, cancel := await.Within(ctx, limit)
	defer cancel()
	return AsMistake(do(ctx, h.line.to(key)))
}

// A line keeps one connection to the class, which spares its server a handshake for each sync.
type line struct {
	sync.Mutex
	key     protocol.Key
	client  *protocol.Client
	problem error // of the last exchange
}

func (l *line) setProblem(err error) {
	l.Lock()
	defer l.Unlock()
	l.problem = err
}

func (l *line) lastProblem() error {
	l.Lock()
	defer l.Unlock()
	return l.problem
}

func (l *line) to(key protocol.Key) *protocol.Client {
	l.Lock()
	defer l.Unlock()
	if l.client == nil || l.key != key {
		l.key, l.client = key, protocol.Dial(key)
	}
	return l.client
}

// exchange sends the outbox, and then whatever the new notice releases.
func (h *Home) exchange(ctx context.Context, client *protocol.Client) error {
	notice, err := h.sendOutbox(ctx, client)
	if err == nil && h.settleHeld(notice.Setup) {
		_, err = h.sendOutbox(ctx, client)
	}
	h.line.setProblem(err)
	return err
}

// sendOutbox stores the notice too. An event goes from the outbox only once the server has it.
func (h *Home) sendOutbox(ctx context.Context, client *protocol.Client) (protocol.LearnerView, error) {
	queued := h.eventsIn(outboxDir)
	for {
		batch := queued[:min(len(queued), protocol.MaxBatch)]
		queued = queued[len(batch):]
		var events []protocol.Event
		for _, event := range batch {
			events = append(events, event.Event)
		}
		notice, err := client.Report(ctx, time.Now(), events)
		if err != nil {
			return notice, err
		}
		if err := writeJSON(h.classPath(noticeFile), notice); err != nil {
			return notice, err
		}
		for _, event := range batch {
			_ = os.Remove(event.path) // Another command may have sent it too, and the server takes it once.
		}
		if len(queued) == 0 {
			return notice, nil
		}
	}
}

// Sync sends what is queued, and fetches the assignments and their packs.
func (h *Home) Sync(ctx context.Context) error {
	if err := h.withClass(ctx, classLimit, h.exchange); err != nil {
		return err
	}
	return h.fetchPacks(ctx)
}

// catchUp is Sync in passing. What it cannot send waits in the outbox.
func (h *Home) catchUp(ctx context.Context) { _ = h.withClass(ctx, syncLimit, h.exchange) }

// StayInTouch syncs for as long as ctx lasts, and tells of each outcome while the learner is in a class.
func (h *Home) StayInTouch(ctx context.Context, outcome func(error)) {
	for goOn := true; goOn; goOn = await.Pause(ctx, syncEvery) == nil {
		if err := h.Sync(ctx); !errors.Is(err, errNoClass) && ctx.Err() == nil {
			outcome(err)
		}
	}
}

// Leave ends the sharing. It refuses to drop results that cannot be sent, unless it is told to.
func (h *Home) Leave(ctx context.Context, dropUnsent bool) error {
	if h.Membership().Hosted {
		return mistakef("this seat is part of the class; to be removed with your results, ask the instructor")
	}
	err := h.withClass(ctx, classLimit, func(ctx context.Context, client *protocol.Client) error {
		if err := h.exchange(ctx, client); err != nil {
			return err
		}
		// The board must not go on showing a hand or a lab.
		r, _ := h.readRecord() // There may be none.
		h.tellEnd(ctx, r)
		return errors.Join(h.SetHand(ctx, false, ""), client.Leave(ctx))
	})
	if errors.Is(err, errNoClass) {
		return err
	}
	refusal, _ := errors.AsType[protocol.StatusError](err)
	if queued := len(h.eventFiles(outboxDir)); queued > 0 && !dropUnsent && refusal.Status != http.StatusUnauthorized {
		return mistakef("%d results have not reached the class, because %v; try again later, or add --yes to drop them", queued, err)
	}
	return os.RemoveAll(h.classPath())
}

// MoveCode gives a code that joins another laptop to the learner's seat.
func (h *Home) MoveCode(ctx context.Context) (code string, err error) {
	err = h.withClass(ctx, classLimit, func(ctx context.Context, client *protocol.Client) (err error) {
		err = h.exchange(ctx, client)
		if err == nil {
			code, err = client.Move(ctx)
		}
		return err
	})
	return protocol.Clip(code, protocol.MaxText), err
}

// SetHand raises or lowers the learner's hand.
func (h *Home) SetHand(ctx context.Context, up bool, note string) error {
	if _, err := h.classKey(); err != nil {
		return err
	}
	event := protocol.Event{Kind: protocol.HandDown}
	if up {
		event = protocol.Event{Kind: protocol.HandUp, Note: note}
	}
	if err := h.storeEvent(outboxDir, event); err != nil {
		return err
	}
	if err := h.withClass(ctx, syncLimit, h.exchange); errors.As(err, new(Mistake)) {
		return err
	}
	return nil // It is sent, or queued.
}
