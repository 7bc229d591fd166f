package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"maps"
	"net/http"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sqlfile"
)

var errNoSeat = statusErrorf(http.StatusUnauthorized, "the class does not know this learner; run `podschool class leave`, and join again")

// hashOf hashes a token. No salt or stretching is needed: tokens are random, and a code's secret is useless without
// the server.
func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// join gives a seat to the token with this hash. If move is the hash of a move code, it uses that code's seat, and
// revokes the code.
func (st *store) join(ctx context.Context, move string, who protocol.Entry, hash string) error {
	return st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		if _, known := st.tokens[hash]; known {
			return nil, statusErrorf(http.StatusForbidden, "you have joined meanwhile; connect again")
		}
		p, err := st.chooseSeat(move, protocol.NewEntry(who.Name, who.ID))
		if err != nil {
			return nil, err
		}
		p.joined = true
		p, err = saveSeat(ctx, tx, p)
		if err != nil {
			return nil, err
		}
		if err := sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE hash = ?", move); err != nil {
			return nil, err
		}
		exposed, err := noteExposure(ctx, tx, p.number, hash)
		if err != nil {
			return nil, err
		}
		apply := func() {
			delete(st.tokens, move)
			s := st.setSeat(p)
			s.exposed = exposed
			st.tokens[hash] = grant{seat: s}
		}
		return apply, sqlfile.Execute(ctx, tx, "INSERT INTO tokens VALUES (?, ?, 0)", hash, p.number)
	})
}

func (st *store) chooseSeat(move string, who protocol.Entry) (seatInfo, error) {
	if moving, ok := st.tokens[move]; ok {
		return moving.seat.seatInfo, nil
	}
	switch {
	case move != "":
		return seatInfo{}, errWrongCode
	case st.setup.JoiningOff:
		return seatInfo{}, statusErrorf(http.StatusForbidden, "the class takes no more learners; ask the instructor to open it")
	case st.hosted() && len(st.joinedSeats()) >= st.capacity:
		return seatInfo{}, statusErrorf(http.StatusForbidden, "the class is full, with all %d seats taken; ask the instructor for more", st.capacity)
	case st.roster != nil:
		return st.roster.find(who)
	case !strings.ContainsFunc(who.Name, unicode.IsLetter):
		return seatInfo{}, errNoName
	case len(st.seats) >= protocol.MaxSeats:
		return seatInfo{}, statusErrorf(http.StatusForbidden, "the class is full, at %d learners", protocol.MaxSeats)
	}
	return seatInfo{Entry: who}, nil
}

// saveSeat inserts or updates a seat. A new seat gets its number here.
func saveSeat(ctx context.Context, tx *sql.Tx, p seatInfo) (seatInfo, error) {
	const upsert = `INSERT INTO seats VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET name = ?2, id = ?3, listed = ?4, joined = ?5 RETURNING number`
	err := tx.QueryRowContext(ctx, upsert, p.number, p.Name, p.ID, p.listed, p.joined).Scan(&p.number)
	if err != nil {
		return p, err
	}
	if err := saveTerms(ctx, tx, p); err != nil {
		return p, err
	}
	otherIDs, err := json.Marshal(p.OtherIDs)
	if err != nil {
		return p, err
	}
	return p, sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO other_ids VALUES (?, ?)", p.number, string(otherIDs))
}

// setSeat creates or updates a seat in memory.
func (st *store) setSeat(p seatInfo) *seat {
	if st.seats[p.number] == nil {
		st.seats[p.number] = newSeat(p)
	}
	st.seats[p.number].seatInfo = p
	return st.seats[p.number]
}

// moveSecret creates the secret of a move code. It is valid for one join, and replaces the seat's earlier one.
func (st *store) moveSecret(ctx context.Context, s *seat) (string, error) {
	raw := make([]byte, protocol.SecretSize)
	_, _ = rand.Read(raw) // It never fails.
	secret := hex.EncodeToString(raw)
	expires := st.now().Add(moveLifetime).Unix()
	err := st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		var laptops int
		row := tx.QueryRowContext(ctx, "SELECT count(*) FROM tokens WHERE seat = ? AND expires = 0", s.number)
		if err := row.Scan(&laptops); err != nil {
			return nil, err
		}
		if laptops >= maxLaptops {
			return nil, statusErrorf(http.StatusForbidden, "this seat has %d laptops; run `podschool class leave` on one", maxLaptops)
		}
		if err := sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE seat = ? AND expires > 0", s.number); err != nil {
			return nil, err
		}
		apply := func() {
			maps.DeleteFunc(st.tokens, func(_ string, g grant) bool { return g.seat == s && g.expires > 0 })
			st.tokens[hashOf(secret)] = grant{seat: s, expires: expires}
		}
		return apply, sqlfile.Execute(ctx, tx, "INSERT INTO tokens VALUES (?, ?, ?)", hashOf(secret), s.number, expires)
	})
	return secret, err
}

// revokeLaptops revokes every token of a seat.
func (st *store) revokeLaptops(ctx context.Context, s *seat) error {
	return st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		apply := func() { st.forgetTokens(s) }
		return apply, sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE seat = ?", s.number)
	})
}

func (st *store) forgetTokens(s *seat) {
	maps.DeleteFunc(st.tokens, func(_ string, g grant) bool { return g.seat == s })
}

func (st *store) revoke(ctx context.Context, hash string) error {
	return st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		apply := func() { delete(st.tokens, hash) }
		return apply, sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE hash = ?", hash)
	})
}

func (st *store) remove(ctx context.Context, s *seat, _ protocol.None) (protocol.None, error) {
	return protocol.None{}, st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		apply := func() {
			delete(st.seats, s.number)
			st.forgetTokens(s)
			st.indexRoster()
		}
		return apply, sqlfile.Execute(ctx, tx, "DELETE FROM seats WHERE number = ?", s.number)
	})
}
