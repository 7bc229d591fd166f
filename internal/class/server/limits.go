package server

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/utils/lru"
)

const (
	// For each learner, who makes a request every few seconds.
	requestsASecond, requestBurst = 5, 50
	maxEvents                     = 20_000
	maxRoots                      = 50 // in one lab
	maxLaptops                    = 10
	moveLifetime                  = 24 * time.Hour
	longestQueue                  = 365 * 24 * time.Hour

	// For each address. Only a failed try counts, since a whole room may be behind one.
	failureBurst = 60
	failureEvery = 2 * time.Second
	addresses    = 10_000
)

// A doorman counts the failed tries to join from each address.
type doorman struct {
	mu       sync.Mutex
	limiters *lru.Cache
}

func (d *doorman) limiterFor(host string) *rate.Limiter {
	d.mu.Lock()
	defer d.mu.Unlock()
	limiter, ok := d.limiters.Get(host)
	if !ok {
		limiter = rate.NewLimiter(rate.Every(failureEvery), failureBurst)
		d.limiters.Add(host, limiter)
	}
	return limiter.(*rate.Limiter)
}
