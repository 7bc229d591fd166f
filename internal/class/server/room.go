// Package server is the class server: its file, its routes, its page and its reports.
package server

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"sync"
	"time"

	_ "modernc.org/sqlite" // the driver

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sqlfile"
)

const fileName = "class.db"

// migrations[n] takes a file from version n to n+1. Add to the end, and never edit one.
var migrations = []string{`
	CREATE TABLE setup (id INTEGER PRIMARY KEY CHECK (id = 1), body TEXT NOT NULL) STRICT;
	CREATE TABLE packs (name TEXT PRIMARY KEY, archive BLOB NOT NULL) STRICT;
	CREATE TABLE seats (
		number INTEGER PRIMARY KEY AUTOINCREMENT,
		name   TEXT NOT NULL,
		id     TEXT NOT NULL,
		listed INTEGER NOT NULL, -- on the roster
		joined INTEGER NOT NULL
	) STRICT;
	CREATE TABLE tokens (
		hash    TEXT PRIMARY KEY,
		seat    INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
		expires INTEGER NOT NULL -- of a code for another laptop, in Unix time; 0 for a laptop's token
	) STRICT;
	CREATE INDEX tokens_by_seat ON tokens (seat);
	CREATE TABLE events (
		number INTEGER PRIMARY KEY,
		seat   INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
		id     TEXT NOT NULL,
		body   TEXT NOT NULL,
		UNIQUE (seat, id)
	) STRICT;
`, `
	CREATE TABLE other_ids (
		seat INTEGER PRIMARY KEY REFERENCES seats ON DELETE CASCADE,
		ids  TEXT NOT NULL -- a JSON array
	) STRICT;
	-- Seats were numbered in the roster's order until now, so the page without names calls those by an alias.
	CREATE TABLE aliases (
		seat  INTEGER PRIMARY KEY REFERENCES seats ON DELETE CASCADE,
		alias TEXT NOT NULL
	) STRICT;
	INSERT INTO aliases SELECT number, hex(randomblob(2)) FROM seats;
`}

// A Room is one class. Its file has all that happened, and its memory what follows from that.
// The memory changes only after the file has, so whatever was acknowledged survives a kill.
type Room struct {
	db  *sql.DB
	now func() time.Time
	// capacity is how many may join a hosted class, and 0 for any other.
	capacity int

	// writing is held from before a change is checked until the memory has it.
	writing sync.Mutex
	waiting []*delivery // under mu

	mu     sync.RWMutex
	setup  protocol.Setup
	seats  map[int]*seat
	roster *rosterIndex     // nil if there is none
	tokens map[string]grant // by hash
}

// A grant is what a learner's token opens.
type grant struct {
	seat    *seat
	expires int64
}

// Open makes the file in dir, or reads the class back from it.
func Open(ctx context.Context, dir string, now func() time.Time) (*Room, error) {
	path := filepath.Join(dir, fileName)
	source := url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(15000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_txlock=immediate"}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	r := &Room{db: db, now: now, seats: map[int]*seat{}, tokens: map[string]grant{}}
	err = sqlfile.Transact(ctx, db, func(tx *sql.Tx) error { return sqlfile.Migrate(ctx, tx, migrations) })
	if err == nil {
		// The mode is set only now, since it would change a newer file.
		err = errors.Join(sqlfile.Execute(ctx, db, "PRAGMA journal_mode = WAL"), r.load(ctx))
	}
	if err != nil {
		return nil, errors.Join(sqlfile.Explain(path, err), db.Close())
	}
	return r, nil
}

// Close releases the file.
func (r *Room) Close() error { return r.db.Close() }

// load takes no lock for writing, so that a report does not hold a running server up.
func (r *Room) load(ctx context.Context) error {
	tx, err := r.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It has changed nothing.
	defer r.indexRoster()
	return errors.Join(
		sqlfile.Each(ctx, tx, "SELECT body FROM setup", func(rows *sql.Rows) error {
			var body []byte
			return errors.Join(rows.Scan(&body), json.Unmarshal(body, &r.setup))
		}),
		sqlfile.Each(ctx, tx, `SELECT number, name, id, coalesce(ids, 'null'), coalesce(alias, ''), listed, joined FROM seats
			LEFT JOIN other_ids ON other_ids.seat = number LEFT JOIN aliases ON aliases.seat = number`, func(rows *sql.Rows) error {
			s := newSeat(place{})
			var otherIDs []byte
			if err := rows.Scan(&s.number, &s.Name, &s.ID, &otherIDs, &s.alias, &s.listed, &s.joined); err != nil {
				return err
			}
			r.seats[s.number] = s
			return json.Unmarshal(otherIDs, &s.OtherIDs)
		}),
		sqlfile.Each(ctx, tx, "SELECT hash, seat, expires FROM tokens", func(rows *sql.Rows) error {
			var hash string
			var number int
			var expires int64
			err := rows.Scan(&hash, &number, &expires)
			r.tokens[hash] = grant{r.seats[number], expires}
			return err
		}),
		sqlfile.Each(ctx, tx, "SELECT seat, body FROM events ORDER BY number", func(rows *sql.Rows) error {
			var number int
			var body []byte
			var event protocol.Event
			if err := errors.Join(rows.Scan(&number, &body), json.Unmarshal(body, &event)); err != nil || r.seats[number] == nil {
				return fmt.Errorf("an event of seat %d is damaged: %w", number, err)
			}
			r.seats[number].apply(event)
			return nil
		}),
	)
}

// change writes to the file, and then runs the function that the writing returned, on the memory.
// The writing may read the memory, which nothing else changes meanwhile.
func (r *Room) change(ctx context.Context, write func(context.Context, *sql.Tx) (remember func(), err error)) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.changeLocked(ctx, write)
}

func (r *Room) changeLocked(ctx context.Context, write func(context.Context, *sql.Tx) (func(), error)) error {
	ctx = context.WithoutCancel(ctx) // A client that hangs up must not leave it open whether the commit was made.
	var remember func()
	err := sqlfile.Transact(ctx, r.db, func(tx *sql.Tx) (err error) {
		remember, err = write(ctx, tx)
		return err
	})
	if err == nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		remember()
	}
	return err
}
