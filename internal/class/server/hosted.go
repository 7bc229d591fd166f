package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"net"
	"net/http"
	"slices"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sqlfile"
)

// Hosting configures the server of a hosted class. It holds only hashes: the instructor's token stays on their
// machine.
type Hosting struct {
	Seats  int    `json:"seats"`
	Hashes Hashes `json:"hashes"`
}

// Hosting returns the server's configuration for a number of seats and a gateway token.
func (i Instructor) Hosting(seats int, gatewayToken string) Hosting {
	hashes := i.secrets().hashed()
	hashes.Gateway = hashOf(gatewayToken)
	return Hosting{Seats: seats, Hashes: hashes}
}

func (st *store) hosted() bool { return st.capacity > 0 }

func (a *api) fromGateway(request *http.Request) bool {
	return hashOf(request.Header.Get(protocol.GatewayHeader)) == a.hashes.Gateway
}

// visitorOf identifies the client. It trusts the visitor headers only if the request comes from the gateway.
func (a *api) visitorOf(request *http.Request) protocol.Visitor {
	host, _, _ := net.SplitHostPort(request.RemoteAddr) // net/http always sets a valid address.
	if !a.fromGateway(request) {
		return protocol.Visitor{Address: host, Token: rand.Text()}
	}
	return protocol.Visitor{
		Address: request.Header.Get(protocol.AddressHeader),
		Token:   cmp.Or(request.Header.Get(protocol.TokenHeader), rand.Text()),
	}
}

func (a *api) gatewayOnly(next route) route {
	return func(w http.ResponseWriter, request *http.Request) error {
		if !a.fromGateway(request) {
			return statusErrorf(http.StatusUnauthorized, "that needs the gateway's token")
		}
		return next(w, request)
	}
}

// placeOf is where a learner's work is graded.
func (st *store) placeOf(s *seat) protocol.Place {
	switch {
	case !st.setup.Hosted:
		return protocol.OnLaptop
	case s.exposed:
		return protocol.InSeat
	}
	return protocol.ByClass
}

func (st *store) leastTrustedPlace() protocol.Place {
	for _, s := range st.seats {
		if s.exposed {
			return st.placeOf(s)
		}
	}
	return st.placeOf(&seat{})
}

// noteExposure takes a token that is being given a seat, and reports whether that seat is exposed from now on.
func noteExposure(ctx context.Context, tx *sql.Tx, number int, hash string) (exposed bool, err error) {
	err = sqlfile.Execute(ctx, tx, "INSERT OR IGNORE INTO exposed_seats SELECT ? FROM exposed_tokens WHERE hash = ?", number, hash)
	if err != nil {
		return false, err
	}
	err = tx.QueryRowContext(ctx, "SELECT ? IN (SELECT seat FROM exposed_seats)", number).Scan(&exposed)
	return exposed, err
}

func (st *store) wantedSeats(ctx context.Context, health []protocol.SeatHealth) (protocol.WantedSeats, error) {
	var last int // of all numbers that were ever given, which none is twice
	if err := st.db.QueryRowContext(ctx, "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'seats'").Scan(&last); err != nil {
		return protocol.WantedSeats{}, err
	}
	st.mu.Lock()
	defer st.mu.Unlock()
	st.health = health
	st.healthAt = st.now()
	return protocol.WantedSeats{Taken: st.joinedSeats(), Ahead: st.seatsAhead(last)}, nil
}

// seatsAhead begins with those who have joined. Then come the rest of the roster or, without one, the numbers after last.
func (st *store) seatsAhead(last int) []int {
	if !st.now().Before(st.setup.Ahead.Until) {
		return nil
	}
	count := max(0, min(st.setup.Ahead.Seats, st.capacity))
	numbers := slices.Sorted(slices.Values(st.joinedSeats()))
	for _, s := range st.sortedSeats() {
		if !s.joined {
			numbers = append(numbers, s.number)
		}
	}
	for next := last + 1; st.roster == nil && len(numbers) < count; next++ {
		if st.seats[next] == nil { // Someone may have joined since last was read.
			numbers = append(numbers, next)
		}
	}
	return numbers[:min(count, len(numbers))]
}

func (st *store) seatsHealth(context.Context, protocol.None) (protocol.Health, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	if st.healthAt.IsZero() {
		return protocol.Health{Age: -1}, nil
	}
	health := protocol.Health{Age: st.now().Sub(st.healthAt)}
	for _, one := range st.health {
		if s := st.seats[one.Seat]; s != nil {
			one.Name = s.Name
		}
		health.Seats = append(health.Seats, one)
	}
	slices.SortFunc(health.Seats, func(a, b protocol.SeatHealth) int { return a.Seat - b.Seat })
	return health, nil
}

func (st *store) joinedSeats() []int {
	var numbers []int
	for number, s := range st.seats {
		if s.joined {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
