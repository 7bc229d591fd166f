// Package gateway is the ssh server of a hosted class, which connects learners to their seats.
// It stores nothing: the class server knows who the learners are, and Kubernetes holds their seats.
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
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
)

// Settings configure a gateway. They are stored in the class's Secret.
type Settings struct {
	HostKey      string        `json:"host_key"` // in PEM
	Token        string        `json:"token"`    // authenticates the gateway; learners' tokens are derived from it
	Pin          string        `json:"pin"`      // of the class server
	Seats        int           `json:"seats"`
	Idle         time.Duration `json:"idle"`
	Namespace    string        `json:"namespace"`
	StorageClass string        `json:"storage_class"`

	Seat            *corev1.PodTemplateSpec `json:"seat,omitempty"` // in a namespace that has no PodTemplate for it
	Sandboxed       bool                    `json:"sandboxed"`      // the seats have a container for the shell
	AllowUnenforced bool                    `json:"allow_unenforced"`
}

// SeatManager runs the learners' pods. Package seats implements it.
type SeatManager interface {
	Start(ctx context.Context, seat int, say func(string)) error
	Run(ctx context.Context, seat int, args []string, streams remotecommand.StreamOptions) error
	Request(ctx context.Context, seat int) error
	CheckIsolation(ctx context.Context, seat int) error
	Health(ctx context.Context, seat int) protocol.SeatHealth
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
	// KeepAlive is how often a client is sent one, so that no load balancer takes its connection for idle.
	KeepAlive time.Duration

	mu        sync.Mutex
	occupants map[int]*occupant
	refusals  map[int]error // why a seat last could not be opened
}

// Serve runs until ctx ends.
func (g *Gateway) Serve(ctx context.Context, listener net.Listener) error {
	g.occupants = map[int]*occupant{}
	g.refusals = map[int]error{}
	server, err := wish.NewServer(
		wish.WithHostKeyPEM([]byte(g.HostKey)), wish.WithVersion("podschool"),
		// Every key is accepted here. An unknown one is then asked for the join code.
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		wish.WithKeyboardInteractiveAuth(explainKeys),
	)
	if err != nil {
		return err
	}
	// With no other handler, there is no forwarding and no subsystem.
	server.Handler = g.handleSession
	server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": g.openSession}
	server.ConnCallback = newConnLimiter(g.Seats).accept
	server.HandshakeTimeout = handshakeTimeout
	go g.sweepLoop(ctx)
	stop := context.AfterFunc(ctx, func() { server.Close() })
	defer stop()
	if err := server.Serve(listener); !errors.Is(err, ssh.ErrServerClosed) {
		return err
	}
	return nil
}

// connection is the gateway's state for one ssh connection, stored in its context.
type connection struct {
	trust     func() // lifts the limits on a pending connection
	explained sync.Once
	opened    atomic.Bool
	channel   gossh.Channel // used directly, since ssh.Session would translate line ends a second time
}

type connectionKey struct{}

func connectionOf(ctx context.Context) *connection {
	return ctx.Value(connectionKey{}).(*connection)
}

// explainKeys tells a client that offered no key how to make one, and rejects it.
func explainKeys(ctx ssh.Context, challenge gossh.KeyboardInteractiveChallenge) bool {
	const advice = "This class knows you by an ssh key, and you have offered none.\n" +
		"Make one with `ssh-keygen -t ed25519`, and connect again."
	connectionOf(ctx).explained.Do(func() {
		_, _ = challenge("", advice, nil, nil) // The client is rejected either way.
	})
	return false
}

// sessionRequest records the raw channel in its connection when it is accepted.
type sessionRequest struct {
	gossh.NewChannel
	conn *connection
}

func (r sessionRequest) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := r.NewChannel.Accept()
	r.conn.channel = channel
	return channel, requests, err
}

// openSession allows one session on each connection, and closes the connection after it.
func (g *Gateway) openSession(server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	alreadyOpened := c.opened.Swap(true)
	if alreadyOpened {
		_ = request.Reject(gossh.Prohibited, "a connection has one session") // The client may have gone.
		return
	}
	go g.keepAlive(ctx, conn)
	ssh.DefaultSessionHandler(server, conn, sessionRequest{request, c}, ctx)
	time.AfterFunc(closeDelay, func() { conn.Close() })
}

// keepAlive sends the request that OpenSSH's server does. Any answer is traffic, also a refusal.
func (g *Gateway) keepAlive(ctx context.Context, conn *gossh.ServerConn) {
	for await.Pause(ctx, g.KeepAlive) == nil {
		if _, _, err := conn.SendRequest("keepalive@openssh.com", true, nil); err != nil {
			return
		}
	}
}

func (g *Gateway) dial(token string, visitor protocol.Visitor) *protocol.Client {
	return protocol.DialFor(protocol.Key{Address: g.Class, Pin: g.Pin, Token: token}, g.Token, visitor)
}
