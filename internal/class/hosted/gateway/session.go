package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/plain"
)

// sendKeyTimeout is generous, since the seat downloads the class's packs when it gets its key.
const sendKeyTimeout = 2 * time.Minute

func sentence(err error) string {
	text := plain.Line(err.Error())
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// handleSession handles an ssh session. It never runs a command on the gateway, whatever the client asks for.
func (g *Gateway) handleSession(session ssh.Session) {
	pty, windows, hasPty := session.Pty()
	if session.RawCommand() != "" || !hasPty {
		wish.Fatalln(session, "This opens the course, and runs no command. Run ssh in a terminal, with nothing after the address.")
		return
	}
	ctx, cancel := context.WithCancelCause(session.Context())
	defer cancel(nil)
	t := newTerminal(session.Context(), connectionOf(ctx).channel, pty, windows)
	visitor := protocol.Visitor{Address: hostOf(session.RemoteAddr()), Token: g.tokenOf(session.PublicKey())}
	view, err := g.identify(ctx, t, visitor)
	if err == nil {
		connectionOf(ctx).trust()
		t.onKey = g.occupy(view.Seat, cancel)
		err = g.attach(ctx, t, view, visitor.Token)
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if err == nil {
		t.println(fmt.Sprintf("Your progress is kept, and a running lab waits for %.0f minutes. The same ssh command brings you back.", g.Idle.Minutes()))
		return
	}
	if !errors.Is(err, errLeft) {
		t.println(sentence(err))
	}
	_ = session.Exit(1) // The visitor may have gone.
}

// attach starts the learner's seat, and connects the terminal to its TUI until that exits.
func (g *Gateway) attach(ctx context.Context, t *terminal, view protocol.LearnerView, token string) error {
	t.println(fmt.Sprintf("Opening seat %d, for %s.", view.Seat, plain.Line(view.Learner)))
	err := t.runInterruptible(ctx, func(ctx context.Context) error {
		err := g.open(ctx, view.Seat, token, t.println)
		if ctx.Err() == nil {
			g.noteRefusal(view.Seat, err)
		}
		return err
	})
	if err != nil {
		return err
	}
	args := []string{"class", "hosted", "screen", "--term=" + protocol.Clip(t.name, protocol.MaxName)}
	streams := remotecommand.StreamOptions{Stdin: t, Stdout: t, Tty: true, TerminalSizeQueue: t}
	if err := g.SeatManager.Run(ctx, view.Seat, args, streams); err != nil {
		t.restore()
		return fmt.Errorf("your seat's screen has ended (%w); your progress is kept, so connect again", err)
	}
	return nil
}

// open readies a seat for its learner. It tries the network of that very pod, since a plugin may fail on one node alone.
func (g *Gateway) open(ctx context.Context, seat int, token string, say func(string)) error {
	if err := g.SeatManager.Start(ctx, seat, say); err != nil {
		return err
	}
	var both errgroup.Group
	both.Go(func() error {
		return g.sendKey(ctx, seat, protocol.Key{Address: g.ClassForSeats, Pin: g.Pin, Token: token})
	})
	both.Go(func() error {
		if g.AllowUnenforced {
			return nil
		}
		if err := g.SeatManager.CheckIsolation(ctx, seat); err != nil {
			return fmt.Errorf("your seat stays closed, since %w; tell the instructor", err)
		}
		return nil
	})
	return both.Wait()
}

// sendKey gives the seat its key on standard input, since arguments go into the cluster's audit log.
func (g *Gateway) sendKey(ctx context.Context, seat int, key protocol.Key) error {
	ctx, cancel := await.Within(ctx, sendKeyTimeout)
	defer cancel()
	text, _ := json.Marshal(key) // It has only strings.
	streams := remotecommand.StreamOptions{Stdin: bytes.NewReader(text), Stdout: io.Discard, Stderr: io.Discard}
	if err := g.SeatManager.Run(ctx, seat, []string{"class", "hosted", "admit"}, streams); err != nil {
		return fmt.Errorf("your seat does not answer (%w); connect again, and tell the instructor if it goes on", err)
	}
	return nil
}
