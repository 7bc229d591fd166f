// Package gateway lets learners into their seats over ssh. It stores nothing: the class server knows who they are, and Kubernetes has their seats.
package gateway

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/internal/class/protocol"
)

// Settings are a gateway's, as a Secret holds them.
type Settings struct {
	HostKey      string        `json:"host_key"` // in PEM
	Token        string        `json:"token"`    // which the class server knows, and from which each learner's follows
	Pin          string        `json:"pin"`      // of the class server
	Seats        int           `json:"seats"`
	Idle         time.Duration `json:"idle"`
	Namespace    string        `json:"namespace"`
	StorageClass string        `json:"storage_class"`
}

// A SeatManager has the seats.
type SeatManager interface {
	Start(ctx context.Context, seat int, say func(string)) error
	Run(ctx context.Context, seat int, args []string, streams remotecommand.StreamOptions) error
	Stop(ctx context.Context, seat int) error
	Erase(ctx context.Context, seat int) error
	List(ctx context.Context) (all, running []int, err error)
}

// A Gateway serves one class.
type Gateway struct {
	Settings
	SeatManager SeatManager
	// Class is where the gateway reaches the class server, and ClassForSeats where a seat does.
	Class, ClassForSeats string

	mu        sync.Mutex
	occupants map[int]*occupant
}

// Serve runs until ctx ends.
func (g *Gateway) Serve(ctx context.Context, listener net.Listener) error {
	g.occupants = map[int]*occupant{}
	server, err := wish.NewServer(
		wish.WithHostKeyPEM([]byte(g.HostKey)), wish.WithVersion("podschool"),
		// A key that the class does not know gets as far as the question for the code.
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(explainKeys),
	)
	if err != nil {
		return err
	}
	// With no other handler, there is no forwarding and no subsystem.
	server.Handler, server.ChannelHandlers = g.receive, map[string]ssh.ChannelHandler{"session": openSession}
	server.ConnCallback, server.HandshakeTimeout = newDoor(g.Seats).admit, handshakeLimit
	go g.sweepUntil(ctx)
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, ssh.ErrServerClosed) {
		return err
	}
	return nil
}

// A connection is what the gateway knows of one, in its context.
type connection struct {
	trust     func() // ends the limits on a stranger
	explained sync.Once
	opened    atomic.Bool
	channel   gossh.Channel // the session's own writer would change line ends, which the seat's terminal has done
}

type connectionKey struct{}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// explainKeys is reached only by a client that has no key.
func explainKeys(ctx ssh.Context, tell gossh.KeyboardInteractiveChallenge) bool {
	connectionOf(ctx).explained.Do(func() {
		_, _ = tell("", "This class knows you by an ssh key, and you have offered none.\nMake one with `ssh-keygen -t ed25519`, and connect again.", nil, nil) // It is refused anyway.
	})
	return false
}

type sessionRequest struct {
	gossh.NewChannel
	of *connection
}

func (r sessionRequest) Accept() (channel gossh.Channel, requests <-chan *gossh.Request, err error) {
	r.of.channel, requests, err = r.NewChannel.Accept()
	return r.of.channel, requests, err
}

// openSession allows one for each connection, and ends the connection with it.
func openSession(server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	if c.opened.Swap(true) {
		_ = request.Reject(gossh.Prohibited, "a connection has one session") // The client may have gone.
		return
	}
	ssh.DefaultSessionHandler(server, conn, sessionRequest{request, c}, ctx)
	time.AfterFunc(partingGrace, func() { conn.Close() })
}

func (g *Gateway) dial(token string, visitor protocol.Visitor) *protocol.Client {
	return protocol.DialFor(protocol.Key{Address: g.Class, Pin: g.Pin, Token: token}, g.Token, visitor)
}
