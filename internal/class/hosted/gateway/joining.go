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

// tries are for one connection. The class server counts the failures of each address too.
const tries = 3

const sharing = `Its instructor gets your name and, for the chapters and labs that they assign, your readings, starts, verdicts, causes and hints.
They can watch your screen, which then says so. Your seat runs on their cluster, whose administrators can read all that is in it, so keep no secrets there.`

// tokenOf is the same whenever a key comes back, and only the gateway can work it out.
func (g *Gateway) tokenOf(key ssh.PublicKey) string {
	mac := hmac.New(sha256.New, []byte(g.Token))
	mac.Write(key.Marshal())
	return hex.EncodeToString(mac.Sum(nil))
}

func unauthorized(err error) bool {
	refusal, _ := errors.AsType[protocol.StatusError](err)
	return refusal.Status == http.StatusUnauthorized
}

// identify has a visitor join if the class does not know their key.
func (g *Gateway) identify(ctx context.Context, t *terminal, visitor protocol.Visitor) (protocol.LearnerView, error) {
	client := g.dial(visitor.Token, visitor)
	defer client.Close()
	notice, err := client.Report(ctx, time.Now(), nil)
	if unauthorized(err) {
		err = g.join(ctx, t, visitor)
		if err == nil {
			notice, err = client.Report(ctx, time.Now(), nil)
		}
	}
	return notice, err
}

func (g *Gateway) join(ctx context.Context, t *terminal, visitor protocol.Visitor) error {
	t.say("Welcome to podschool. This class does not know your ssh key yet.")
	client, offer, err := g.askCode(ctx, t, visitor)
	if err != nil {
		return err
	}
	defer client.Close()
	t.say(fmt.Sprintf("\nThis is %q. %s\n", plain.Line(offer.Class), sharing))
	question := "Join? [y/N] "
	if offer.Learner != "" {
		question = fmt.Sprintf("Take the seat of %s? [y/N] ", plain.Line(offer.Learner))
	}
	if answer, _ := t.ask(question); !strings.EqualFold(answer, "y") && !strings.EqualFold(answer, "yes") {
		return errors.New("you have not joined, and nothing was shared")
	}
	if offer.Learner != "" {
		_, err = client.Join(ctx, protocol.Entry{})
		return err
	}
	return askName(ctx, t, client)
}

func (g *Gateway) askCode(ctx context.Context, t *terminal, visitor protocol.Visitor) (*protocol.Client, protocol.Offer, error) {
	for range tries {
		typed, err := t.ask("Join code: ")
		if err != nil {
			return nil, protocol.Offer{}, err
		}
		secret, err := protocol.ParseShortCode(typed)
		if err == nil {
			client := g.dial(secret, visitor)
			var offer protocol.Offer
			offer, err = client.Offer(ctx)
			if err == nil {
				return client, offer, nil
			} else if client.Close(); !unauthorized(err) {
				return nil, offer, err
			}
		}
		t.say(sentence(err))
	}
	return nil, protocol.Offer{}, fmt.Errorf("that was %d tries; check the code with the instructor, and connect again", tries)
}

// askName asks for an id only once the roster has needed one. The class also takes an id that is typed for the name.
func askName(ctx context.Context, t *terminal, client *protocol.Client) (err error) {
	for try := range tries {
		var who protocol.Entry
		if try > 0 {
			t.say(sentence(err))
		}
		for who.Name == "" {
			who.Name, err = t.ask("Your name: ")
			if err != nil {
				return err
			}
		}
		if try > 0 {
			who.ID, err = t.ask("Your e-mail address, login or student number: ")
			if err != nil {
				return err
			}
		}
		_, err = client.Join(ctx, who)
		if !protocol.NeedsID(err) && !protocol.NeedsName(err) {
			break
		}
	}
	return err
}
