package gateway

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"golang.org/x/time/rate"
	"k8s.io/utils/lru"
)

// A stranger is a connection that has no seat yet. Its limits grow with the class, since a whole room may be behind one address.
const (
	handshakeLimit = time.Minute // leaves time to accept the host's key, and to type a passphrase
	strangerLimit  = 5 * time.Minute
	strangerBytes  = 64 << 10
	partingGrace   = 2 * time.Second

	spareStrangers   = 100 // for each address, beyond the class's seats
	crowdedAddresses = 5   // that together fill the gateway
	arrivalsASecond  = 10  // for each address, after a burst of twice its strangers
	addresses        = 10_000
)

// A door closes the connections that are over a limit, before any cryptography is spent on them.
type door struct {
	most int // strangers from one address

	mu        sync.Mutex
	strangers map[string]int
	total     int
	arrivals  *lru.Cache
}

func newDoor(seats int) *door {
	return &door{most: seats + spareStrangers, strangers: map[string]int{}, arrivals: lru.New(addresses)}
}

func hostOf(address net.Addr) string {
	host, _, _ := net.SplitHostPort(address.String()) // It is a TCP address.
	return host
}

func (d *door) enter(host string, now time.Time) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	limiter, ok := d.arrivals.Get(host)
	if !ok {
		limiter = rate.NewLimiter(arrivalsASecond, 2*d.most)
		d.arrivals.Add(host, limiter)
	}
	if !limiter.(*rate.Limiter).AllowN(now, 1) || d.strangers[host] >= d.most || d.total >= crowdedAddresses*d.most {
		return false
	}
	d.strangers[host]++
	d.total++
	return true
}

func (d *door) leave(host string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.total--
	d.strangers[host]--
	if d.strangers[host] == 0 {
		delete(d.strangers, host)
	}
}

func (d *door) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	host := hostOf(conn.RemoteAddr())
	if !d.enter(host, time.Now()) {
		return nil
	}
	metered := &meteredConn{Conn: conn}
	timer := time.AfterFunc(strangerLimit, func() { conn.Close() })
	trust := sync.OnceFunc(func() {
		timer.Stop()
		metered.trusted.Store(true)
		d.leave(host)
	})
	context.AfterFunc(ctx, trust) // A connection that has ended is no stranger either.
	ctx.SetValue(connectionKey{}, &connection{trust: trust})
	return metered
}

type meteredConn struct {
	net.Conn
	trusted atomic.Bool
	read    int
}

func (c *meteredConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.read += n
	if c.read > strangerBytes && !c.trusted.Load() {
		return 0, errors.New("a stranger has sent too much")
	}
	return n, err
}
