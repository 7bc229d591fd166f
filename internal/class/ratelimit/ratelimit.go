// Package ratelimit keeps a rate limiter for each client address. The class server and the ssh gateway both use it.
package ratelimit

import (
	"sync"

	"golang.org/x/time/rate"
	"k8s.io/utils/lru"
)

// maxAddresses bounds the memory in use. The least recently seen address is forgotten first.
const maxAddresses = 10_000

// ByAddress is a set of limiters with the same rate and burst. It is safe for concurrent use.
type ByAddress struct {
	limit rate.Limit
	burst int

	mu       sync.Mutex
	limiters *lru.Cache
}

// New returns an empty set.
func New(limit rate.Limit, burst int) *ByAddress {
	return &ByAddress{limit: limit, burst: burst, limiters: lru.New(maxAddresses)}
}

// For returns the limiter of an address, and creates it on first use.
func (b *ByAddress) For(address string) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	if cached, ok := b.limiters.Get(address); ok {
		return cached.(*rate.Limiter)
	}
	limiter := rate.NewLimiter(b.limit, b.burst)
	b.limiters.Add(address, limiter)
	return limiter
}
