package gateway

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"charm.land/ssh"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
)

// maxTries is the number of attempts allowed on one connection. The class server also counts failures by address.
const maxTries = 3

const privacyNotice = `Its instructor gets your name and, for the chapters and labs that they assign, your readings, starts, verdicts, causes and hints.
They can watch your screen, which then says so. Your seat runs on their cluster, whose administrators can read all that is in it, so keep no secrets there.`

// tokenOf derives a learner's token from their ssh key. Only the gateway can compute it.
func (g *Gateway) tokenOf(key ssh.PublicKey) string {
	mac := hmac.New(sha256.New, []byte(g.Token))
	mac.Write(key.Marshal())
	return hex.EncodeToString(mac.Sum(nil))
}

func unauthorized(err error) bool { return protocol.StatusOf(err) == http.StatusUnauthorized }

// identify looks up the visitor's seat. If the class does not know their key, it asks them to join first.
func (g *Gateway) identify(ctx context.Context, t *terminal, visitor protocol.Visitor) (protocol.LearnerView, error) {
	client := g.dial(visitor.Token, visitor)
	defer client.Close()
	view, err := client.Report(ctx, time.Now(), nil)
	if !unauthorized(err) {
		return view, err
	}
	if err := g.join(ctx, t, visitor); err != nil {
		return protocol.LearnerView{}, err
	}
	return client.Report(ctx, time.Now(), nil)
}

func (g *Gateway) join(ctx context.Context, t *terminal, visitor protocol.Visitor) error {
	t.println("Welcome to podschool. This class does not know your ssh key yet.")
	client, offer, err := g.askCode(ctx, t, visitor)
	if err != nil {
		return err
	}
	defer client.Close()
	t.println(fmt.Sprintf("\nThis is %q. %s\n", plain.Line(offer.Class), privacyNotice))
	question := "Join? [y/N] "
	if offer.Learner != "" {
		question = fmt.Sprintf("Take the seat of %s? [y/N] ", plain.Line(offer.Learner))
	}
	answer, _ := t.ask(question) // No answer counts as no.
	if !strings.EqualFold(answer, "y") && !strings.EqualFold(answer, "yes") {
		return errors.New("you have not joined, and nothing was shared")
	}
	if offer.Learner != "" {
		_, err = client.Join(ctx, protocol.Entry{})
		return err
	}
	return askName(ctx, t, client)
}

func (g *Gateway) askCode(ctx context.Context, t *terminal, visitor protocol.Visitor) (*protocol.Client, protocol.Offer, error) {
	for range maxTries {
		typed, err := t.ask("Join code: ")
		if err != nil {
			return nil, protocol.Offer{}, err
		}
		secret, err := protocol.ParseShortCode(typed)
		if err != nil {
			t.println(sentence(err))
			continue
		}
		client := g.dial(secret, visitor)
		offer, err := client.Offer(ctx)
		if err == nil {
			return client, offer, nil
		}
		client.Close()
		if !unauthorized(err) {
			return nil, protocol.Offer{}, err
		}
		t.println(sentence(err))
	}
	return nil, protocol.Offer{}, fmt.Errorf("that was %d tries; check the code with the instructor, and connect again", maxTries)
}

// askName joins under the name that the visitor types. It asks for an id too only after the name alone has failed.
func askName(ctx context.Context, t *terminal, client *protocol.Client) error {
	for try := 1; ; try++ {
		who, err := askEntry(t, try > 1)
		if err != nil {
			return err
		}
		_, err = client.Join(ctx, who)
		retry := protocol.NeedsID(err) || protocol.NeedsName(err)
		if !retry || try == maxTries {
			return err
		}
		t.println(sentence(err))
	}
}

func askEntry(t *terminal, withID bool) (protocol.Entry, error) {
	var who protocol.Entry
	var err error
	for who.Name == "" {
		who.Name, err = t.ask("Your name: ")
		if err != nil {
			return who, err
		}
	}
	if withID {
		who.ID, err = t.ask("Your e-mail address, login or student number: ")
	}
	return who, err
}
