package server

import (
	"net/http"
	"strconv"
	"strings"
)

// tokenHash returns the hash of the request's bearer token. Comparing hashes leaks nothing about a token through timing.
func tokenHash(request *http.Request) string {
	return hashOf(strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer "))
}

func (a *api) grantOf(request *http.Request) grant {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return a.tokens[tokenHash(request)]
}

func (a *api) instructorOnly(next route) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		if tokenHash(request) != a.hashes.Instructor {
			return statusErrorf(http.StatusUnauthorized, "that needs the instructor's token")
		}
		return next(w, request)
	}
}

// seatByToken returns the seat that the request's token belongs to, and applies that seat's rate limit.
func (a *api) seatByToken(request *http.Request) (*seat, error) {
	held := a.grantOf(request)
	if held.seat == nil || held.expires > 0 {
		return nil, errNoSeat
	}
	if !held.seat.limiter.AllowN(a.now(), 1) {
		return nil, statusErrorf(http.StatusTooManyRequests, "that is over %d requests a second; try again in a moment", requestsPerSecond)
	}
	return held.seat, nil
}

func (a *api) seatByNumber(request *http.Request) (*seat, error) {
	number, _ := strconv.Atoi(request.PathValue("seat")) // A malformed number gives 0, which is no seat.
	a.mu.RLock()
	defer a.mu.RUnlock()
	if a.seats[number] == nil {
		return nil, statusErrorf(http.StatusNotFound, "the class has no such seat; the board has their numbers")
	}
	return a.seats[number], nil
}

// withJoinCode accepts the class's join code or a move code. It passes next the hash of the move code, or "" for the join
// code.
func (a *api) withJoinCode(next func(move string) route) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		failures := a.failedJoins.For(a.visitorOf(request).Address)
		var err error
		switch {
		case a.hosted() && !a.fromGateway(request):
			return statusErrorf(http.StatusForbidden, "this class is hosted; join it with ssh")
		case failures.TokensAt(a.now()) < 1:
			return statusErrorf(http.StatusTooManyRequests, "too many tries to join have failed from this address; wait a minute")
		case tokenHash(request) == a.hashes.Join:
			err = next("")(w, request)
		case a.grantOf(request).expires > a.now().Unix():
			err = next(tokenHash(request))(w, request)
		default:
			err = errWrongCode
		}
		if err != nil {
			failures.ReserveN(a.now(), 1)
		}
		return err
	}
}
