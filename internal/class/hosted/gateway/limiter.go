package gateway

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"

	"github.com/podschool/podschool/internal/class/ratelimit"
)

// A connection is pending until it has a seat. The limits on pending connections grow with the class,
// since a whole room may share one address.
const (
	handshakeTimeout = time.Minute // leaves time to accept the host key, and to type a passphrase
	pendingTimeout   = 5 * time.Minute
	maxPendingBytes  = 64 << 10
	closeDelay       = 2 * time.Second

	sparePending         = 100 // allowed for each address, on top of the number of seats
	totalFactor          = 5   // the total limit is this many times the limit for one address
	connectionsPerSecond = 10  // for each address, after an initial burst
)

// connLimiter rejects connections that exceed a limit, before the costly ssh handshake.
type connLimiter struct {
	perAddress int // pending connections from one address
	arrivals   *ratelimit.ByAddress

	mu      sync.Mutex
	pending map[string]int
	total   int
}

func newConnLimiter(seats int) *connLimiter {
	perAddress := seats + sparePending
	return &connLimiter{
		perAddress: perAddress,
		arrivals:   ratelimit.New(connectionsPerSecond, 2*perAddress),
		pending:    map[string]int{},
	}
}

func hostOf(address net.Addr) string {
	host, _, _ := net.SplitHostPort(address.String()) // It is a TCP address.
	return host
}

func (l *connLimiter) acquire(host string, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.arrivals.For(host).AllowN(now, 1) {
		return false
	}
	if l.pending[host] >= l.perAddress || l.total >= totalFactor*l.perAddress {
		return false
	}
	l.pending[host]++
	l.total++
	return true
}

func (l *connLimiter) release(host string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total--
	l.pending[host]--
	if l.pending[host] == 0 {
		delete(l.pending, host)
	}
}

// accept is the ssh server's ConnCallback. It returns nil to reject the connection.
func (l *connLimiter) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	host := hostOf(conn.RemoteAddr())
	if !l.acquire(host, time.Now()) {
		return nil
	}
	metered := &meteredConn{Conn: conn}
	timer := time.AfterFunc(pendingTimeout, func() { conn.Close() })
	trust := sync.OnceFunc(func() {
		timer.Stop()
		metered.trusted.Store(true)
		l.release(host)
	})
	context.AfterFunc(ctx, trust) // A closed connection is no longer pending.
	ctx.SetValue(connectionKey{}, &connection{trust: trust})
	return metered
}

// meteredConn fails once a pending connection has sent too many bytes.
type meteredConn struct {
	net.Conn
	trusted atomic.Bool
	read    int
}

func (c *meteredConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.read += n
	if c.read > maxPendingBytes && !c.trusted.Load() {
		return 0, errors.New("a connection with no seat has sent too much")
	}
	return n, err
}
