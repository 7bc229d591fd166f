package member

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/usererr"
)

// An Invitation is a join code that its server has accepted. Nothing has been shared yet.
type Invitation struct {
	protocol.Offer
	Address string
	Known   bool // the learner is in this class already, and now has its present address
	key     protocol.Key
}

// LookUp asks the server of a join code which class it is. If that is the learner's own, it stores the code's address.
func (m *Member) LookUp(ctx context.Context, joinCode string) (Invitation, error) {
	code, err := protocol.ParseCode(joinCode)
	if err != nil {
		return Invitation{}, usererr.Wrap(err)
	}
	offer, err := fetchOffer(ctx, code.Key())
	if err != nil {
		return Invitation{}, err
	}
	invitation := Invitation{Offer: offer, Address: code.Address, key: code.Key()}
	own, err := m.readKey()
	if errors.Is(err, errNoClass) {
		return invitation, nil
	}
	if err != nil {
		return Invitation{}, err
	}
	if own.Pin != code.Pin || offer.Learner != "" {
		return Invitation{}, usererr.Errorf("you are in a class already; `podschool class leave` ends that")
	}
	invitation.Known = true
	own.Address = code.Address
	return invitation, m.writeKey(own)
}

func fetchOffer(ctx context.Context, key protocol.Key) (protocol.Offer, error) {
	ctx, cancel := await.Within(ctx, longTimeout)
	defer cancel()
	client := protocol.Dial(key)
	defer client.Close()
	offer, err := client.Offer(ctx)
	if err == nil || errors.As(err, new(protocol.StatusError)) {
		return offer, usererr.Wrap(err)
	}
	return offer, fmt.Errorf("%w; check the address, and that you are on the instructor's network", err)
}

// Join takes a seat. Sync then fetches the class.
func (m *Member) Join(ctx context.Context, invitation Invitation, who protocol.Entry) error {
	if err := os.RemoveAll(m.dir); err != nil {
		return err
	}
	if err := os.MkdirAll(m.path(outboxDir), 0o700); err != nil {
		return err
	}
	client := protocol.Dial(invitation.key)
	defer client.Close()
	key, err := client.Join(ctx, who)
	if err != nil {
		return protocol.UserError(err)
	}
	return m.writeKey(key)
}

// Leave ends the sharing. It refuses to drop results that cannot be sent, unless it is told to.
func (m *Member) Leave(ctx context.Context, dropUnsent bool) error {
	if m.Status().Hosted {
		return usererr.Errorf("this seat is part of the class; to be removed with your results, ask the instructor")
	}
	err := m.withClient(ctx, longTimeout, m.signOff)
	if errors.Is(err, errNoClass) {
		return err
	}
	refusal, _ := errors.AsType[protocol.StatusError](err)
	removedByInstructor := refusal.Status == http.StatusUnauthorized
	queued := len(m.eventFiles(outboxDir))
	if queued > 0 && !dropUnsent && !removedByInstructor {
		return usererr.Errorf("%d results have not reached the class, because %v; try again later, or add --yes to drop them", queued, err)
	}
	return os.RemoveAll(m.dir)
}

// signOff sends what is queued, and sees that the board shows no lab and no hand of the learner's.
func (m *Member) signOff(ctx context.Context, client *protocol.Client) error {
	if err := m.exchange(ctx, client); err != nil {
		return err
	}
	_ = m.OnStopped(ctx, session.Stopped{Run: m.currentLab()}) // The learner leaves all the same.
	handErr := m.SetHand(ctx, false, "")
	leaveErr := client.Leave(ctx)
	return errors.Join(handErr, leaveErr)
}

// MoveCode gets a code that joins another laptop to the learner's seat.
func (m *Member) MoveCode(ctx context.Context) (string, error) {
	var code string
	err := m.withClient(ctx, longTimeout, func(ctx context.Context, client *protocol.Client) error {
		err := m.exchange(ctx, client)
		if err != nil {
			return err
		}
		code, err = client.Move(ctx)
		return err
	})
	return protocol.Clip(code, protocol.MaxText), err
}

// SetHand raises or lowers the learner's hand. If the server does not answer, that is queued.
func (m *Member) SetHand(ctx context.Context, up bool, note string) error {
	if _, err := m.readKey(); err != nil {
		return err
	}
	event := protocol.Event{Kind: protocol.HandDown}
	if up {
		event = protocol.Event{Kind: protocol.HandUp, Note: note}
	}
	if err := m.storeEvent(outboxDir, event); err != nil {
		return err
	}
	err := m.withClient(ctx, shortTimeout, m.exchange)
	if usererr.Is(err) {
		return err
	}
	return nil
}
