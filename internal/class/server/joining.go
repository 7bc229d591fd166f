package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"strings"
	"unicode"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sqlfile"
)

var errNoSeat = refuse(http.StatusUnauthorized, "the class does not know this learner; run `podschool class leave`, and join again")

// hashOf needs no salt or stretching: a token is random, and a code's secret is of no use without the server.
func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// join takes the hash of a new token. With the hash of a code for another laptop, that is for the code's seat, and uses the code up.
func (r *Room) join(ctx context.Context, move string, who protocol.Entry, hash string) error {
	return r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		if _, known := r.tokens[hash]; known {
			return nil, refuse(http.StatusForbidden, "you have joined meanwhile; connect again")
		}
		p, err := r.placeFor(move, protocol.NewEntry(who.Name, who.ID))
		if err != nil {
			return nil, err
		}
		p.joined = true
		p, err = savePlace(ctx, tx, p)
		if err != nil {
			return nil, err
		}
		return func() {
				delete(r.tokens, move)
				r.tokens[hash] = grant{seat: r.seatAt(p)}
			}, errors.Join(
				sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE hash = ?", move),
				sqlfile.Execute(ctx, tx, "INSERT INTO tokens VALUES (?, ?, 0)", hash, p.number))
	})
}

func (r *Room) placeFor(move string, who protocol.Entry) (place, error) {
	switch moving, ok := r.tokens[move]; {
	case ok:
		return moving.seat.place, nil
	case move != "":
		return place{}, errWrongCode
	case r.setup.JoiningOff:
		return place{}, refuse(http.StatusForbidden, "the class takes no more learners; ask the instructor to open it")
	case r.hosted() && len(r.taken()) >= r.capacity:
		return place{}, refuse(http.StatusForbidden, "the class is full, with all %d seats taken; ask the instructor for more", r.capacity)
	case r.roster != nil:
		return r.roster.find(who)
	case !strings.ContainsFunc(who.Name, unicode.IsLetter):
		return place{}, errNoName
	case len(r.seats) >= protocol.MaxSeats:
		return place{}, refuse(http.StatusForbidden, "the class is full, at %d learners", protocol.MaxSeats)
	}
	return place{Entry: who}, nil
}

// savePlace numbers a new one.
func savePlace(ctx context.Context, tx *sql.Tx, p place) (place, error) {
	err := tx.QueryRowContext(ctx, `INSERT INTO seats VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET name = ?2, id = ?3, listed = ?4, joined = ?5 RETURNING number`, p.number, p.Name, p.ID, p.listed, p.joined).Scan(&p.number)
	if err != nil {
		return p, err
	}
	otherIDs, err := json.Marshal(p.OtherIDs)
	if err != nil {
		return p, err
	}
	return p, sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO other_ids VALUES (?, ?)", p.number, string(otherIDs))
}

// seatAt is savePlace, for the memory.
func (r *Room) seatAt(p place) *seat {
	if r.seats[p.number] == nil {
		r.seats[p.number] = newSeat(p)
	}
	r.seats[p.number].place = p
	return r.seats[p.number]
}

// moveSecret is good for one join, and replaces the seat's earlier one.
func (r *Room) moveSecret(ctx context.Context, s *seat) (string, error) {
	raw := make([]byte, protocol.SecretSize)
	_, _ = rand.Read(raw) // It never fails.
	secret, expires := hex.EncodeToString(raw), r.now().Add(moveLifetime).Unix()
	return secret, r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		var laptops int
		if err := tx.QueryRowContext(ctx, "SELECT count(*) FROM tokens WHERE seat = ? AND expires = 0", s.number).Scan(&laptops); err != nil {
			return nil, err
		} else if laptops >= maxLaptops {
			return nil, refuse(http.StatusForbidden, "this seat has %d laptops; run `podschool class leave` on one", maxLaptops)
		}
		return func() {
				maps.DeleteFunc(r.tokens, func(_ string, g grant) bool { return g.seat == s && g.expires > 0 })
				r.tokens[hashOf(secret)] = grant{s, expires}
			}, errors.Join(
				sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE seat = ? AND expires > 0", s.number),
				sqlfile.Execute(ctx, tx, "INSERT INTO tokens VALUES (?, ?, ?)", hashOf(secret), s.number, expires))
	})
}

// revokeLaptops is for one that is lost.
func (r *Room) revokeLaptops(ctx context.Context, s *seat) error {
	return r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		return func() { maps.DeleteFunc(r.tokens, func(_ string, g grant) bool { return g.seat == s }) },
			sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE seat = ?", s.number)
	})
}

func (r *Room) revoke(ctx context.Context, hash string) error {
	return r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		return func() { delete(r.tokens, hash) }, sqlfile.Execute(ctx, tx, "DELETE FROM tokens WHERE hash = ?", hash)
	})
}

func (r *Room) remove(ctx context.Context, s *seat, _ protocol.None) (protocol.None, error) {
	return protocol.None{}, r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		return func() {
			delete(r.seats, s.number)
			maps.DeleteFunc(r.tokens, func(_ string, g grant) bool { return g.seat == s })
			r.indexRoster()
		}, sqlfile.Execute(ctx, tx, "DELETE FROM seats WHERE number = ?", s.number)
	})
}
