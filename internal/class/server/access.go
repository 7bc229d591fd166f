package server

import (
	"net/http"
	"strconv"
	"strings"
)

// bearer is the hash of the request's token. Comparing hashes tells nothing of a token by its timing.
func bearer(request *http.Request) string {
	return hashOf(strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer "))
}

func (g *gate) grantOf(request *http.Request) grant {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return g.tokens[bearer(request)]
}

func (g *gate) instructor(next route) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		if bearer(request) != g.hashes.Instructor {
			return refuse(http.StatusUnauthorized, "that needs the instructor's token")
		}
		return next(w, request)
	}
}

func (g *gate) learner(request *http.Request) (*seat, error) {
	switch held := g.grantOf(request); {
	case held.seat == nil || held.expires > 0:
		return nil, errNoSeat
	case !held.seat.limiter.AllowN(g.now(), 1):
		return nil, refuse(http.StatusTooManyRequests, "that is over %d requests a second; try again in a moment", requestsASecond)
	default:
		return held.seat, nil
	}
}

func (g *gate) numbered(request *http.Request) (*seat, error) {
	number, _ := strconv.Atoi(request.PathValue("seat")) // There is no seat 0.
	g.mu.RLock()
	defer g.mu.RUnlock()
	if g.seats[number] == nil {
		return nil, refuse(http.StatusNotFound, "the class has no such seat; the board has their numbers")
	}
	return g.seats[number], nil
}

// joiner lets the class's code through, and a code for another laptop with its hash.
func (g *gate) joiner(next func(move string) route) route {
	return func(w http.ResponseWriter, request *http.Request) (err error) {
		failures := g.doorman.limiterFor(g.visitorOf(request).Address)
		switch {
		case g.hosted() && !g.fromGateway(request):
			return refuse(http.StatusForbidden, "this class is hosted; join it with ssh")
		case failures.TokensAt(g.now()) < 1:
			return refuse(http.StatusTooManyRequests, "too many tries to join have failed from this address; wait a minute")
		case bearer(request) == g.hashes.Join:
			err = next("")(w, request)
		case g.grantOf(request).expires > g.now().Unix():
			err = next(bearer(request))(w, request)
		default:
			err = errWrongCode
		}
		if err != nil {
			failures.ReserveN(g.now(), 1)
		}
		return err
	}
}
