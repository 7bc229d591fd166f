// Package server is the class server: its database, its HTTP API, the board's web page, and the reports.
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
`, `
	-- The second half of basics became troubleshooting. It follows basics on the list, and whoever read the one has read both.
	UPDATE setup SET body = json_set(body, '$.revision', (body ->> 'revision') + 1, '$.items', json((
		SELECT json_group_array(json(item) ORDER BY place) FROM (
			SELECT key AS place, value AS item FROM json_each(body, '$.items')
			UNION ALL
			SELECT key + 0.5, json_set(value, '$.id', 'troubleshooting', '$.title', 'Troubleshooting')
				FROM json_each(body, '$.items') WHERE value ->> 'id' = 'basics'
		)
	))) WHERE EXISTS (SELECT 1 FROM json_each(body, '$.items') WHERE value ->> 'id' = 'basics');
	INSERT INTO events (seat, id, body)
		SELECT seat, id || '+', json_set(body, '$.id', id || '+', '$.item', 'troubleshooting') FROM events
		WHERE body ->> 'kind' = 'read' AND body ->> 'item' = 'basics' ORDER BY number;
`, `
	CREATE TABLE terms (
		seat       INTEGER PRIMARY KEY REFERENCES seats ON DELETE CASCADE,
		enrolment  TEXT NOT NULL, -- in JSON, as is the next
		extra_time TEXT NOT NULL
	) STRICT;
`, `
	-- Until now a hosted learner could read their token. It follows from their key, and so is the same if they join again.
	CREATE TABLE exposed_tokens (hash TEXT PRIMARY KEY) STRICT;
	CREATE TABLE exposed_seats (seat INTEGER PRIMARY KEY REFERENCES seats ON DELETE CASCADE) STRICT;
	INSERT INTO exposed_tokens SELECT hash FROM tokens;
	INSERT INTO exposed_seats SELECT number FROM seats WHERE joined;
`}

// store is the state of one class. The database holds everything that happened, and the fields below are computed from
// it. They change only after a commit, so whatever was acknowledged survives a crash.
type store struct {
	db  *sql.DB
	now func() time.Time
	// capacity is the number of seats of a hosted class, and 0 if the class is not hosted.
	capacity int

	// writing serializes changes. It is held from a change's validation until it is applied in memory.
	writing sync.Mutex

	// mu guards the fields below.
	mu      sync.RWMutex
	waiting []*pendingEvents
	setup   protocol.Setup
	seats   map[int]*seat
	roster  *rosterIndex     // nil if there is none
	tokens  map[string]grant // by hash

	health   []protocol.SeatHealth // as the gateway last reported it; it is not stored
	healthAt time.Time
}

// grant is the access that a learner's token or a move code gives.
type grant struct {
	seat    *seat
	expires int64 // of a move code, in Unix time; 0 for a token
}

// openStore opens the database in dir, creating it if needed, and loads the class.
func openStore(ctx context.Context, dir string, now func() time.Time) (*store, error) {
	const options = "_pragma=busy_timeout(15000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)" +
		"&_pragma=secure_delete(1)&_txlock=immediate"
	path := filepath.Join(dir, fileName)
	source := url.URL{Scheme: "file", Path: path, RawQuery: options}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	st := &store{db: db, now: now, seats: map[int]*seat{}, tokens: map[string]grant{}}
	if err := st.migrateAndLoad(ctx); err != nil {
		return nil, errors.Join(sqlfile.Explain(path, err), db.Close())
	}
	return st, nil
}

func (st *store) migrateAndLoad(ctx context.Context) error {
	err := sqlfile.Transact(ctx, st.db, func(tx *sql.Tx) error {
		return sqlfile.Migrate(ctx, tx, migrations)
	})
	if err != nil {
		return err
	}
	// Setting the mode writes to the file, so it waits until Migrate has rejected a file from a newer release.
	if err := sqlfile.Execute(ctx, st.db, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return st.load(ctx)
}

// Close releases the file.
func (st *store) Close() error { return st.db.Close() }

// load reads the database into memory. Its transaction is read-only, so that `class report` does not block a running
// server.
func (st *store) load(ctx context.Context) error {
	tx, err := st.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It has changed nothing.
	const selectSeats = `SELECT number, name, id, coalesce(ids, 'null'), coalesce(alias, ''), listed, joined,
		coalesce(enrolment, 'null'), coalesce(extra_time, 'null'), number IN (SELECT seat FROM exposed_seats) FROM seats
		LEFT JOIN other_ids ON other_ids.seat = number LEFT JOIN aliases ON aliases.seat = number LEFT JOIN terms ON terms.seat = number`
	if err := sqlfile.Each(ctx, tx, "SELECT body FROM setup", st.loadSetup); err != nil {
		return err
	}
	if err := sqlfile.Each(ctx, tx, selectSeats, st.loadSeat); err != nil {
		return err
	}
	st.indexRoster()
	if err := sqlfile.Each(ctx, tx, "SELECT hash, seat, expires FROM tokens", st.loadToken); err != nil {
		return err
	}
	return sqlfile.Each(ctx, tx, "SELECT seat, body FROM events ORDER BY number", st.loadEvent)
}

func (st *store) loadSetup(rows *sql.Rows) error {
	var body []byte
	if err := rows.Scan(&body); err != nil {
		return err
	}
	return json.Unmarshal(body, &st.setup)
}

func (st *store) loadSeat(rows *sql.Rows) error {
	s := newSeat(seatInfo{})
	var otherIDs, enrolment, extraTime []byte
	if err := rows.Scan(&s.number, &s.Name, &s.ID, &otherIDs, &s.alias, &s.listed, &s.joined, &enrolment, &extraTime, &s.exposed); err != nil {
		return err
	}
	st.seats[s.number] = s
	return errors.Join(json.Unmarshal(otherIDs, &s.OtherIDs), json.Unmarshal(enrolment, &s.Enrolment), json.Unmarshal(extraTime, &s.extraTime))
}

func (st *store) loadToken(rows *sql.Rows) error {
	var hash string
	var number int
	var expires int64
	if err := rows.Scan(&hash, &number, &expires); err != nil {
		return err
	}
	st.tokens[hash] = grant{seat: st.seats[number], expires: expires}
	return nil
}

func (st *store) loadEvent(rows *sql.Rows) error {
	var number int
	var body []byte
	if err := rows.Scan(&number, &body); err != nil {
		return err
	}
	var event protocol.Event
	if err := json.Unmarshal(body, &event); err != nil {
		return fmt.Errorf("an event of seat %d is damaged: %w", number, err)
	}
	if st.seats[number] == nil {
		return fmt.Errorf("an event of seat %d is damaged: there is no such seat", number)
	}
	st.seats[number].apply(event)
	return nil
}

// A writeFunc makes a change in a transaction, and returns a function that makes the same change in memory.
// It may read the store's fields without locking, since no other change runs at the same time.
type writeFunc func(context.Context, *sql.Tx) (apply func(), err error)

// change runs write in a transaction and, if that commits, applies it in memory.
func (st *store) change(ctx context.Context, write writeFunc) error {
	st.writing.Lock()
	defer st.writing.Unlock()
	return st.changeLocked(ctx, write)
}

func (st *store) changeLocked(ctx context.Context, write writeFunc) error {
	// If a client's disconnect could cancel the commit, we would not know whether it had happened.
	ctx = context.WithoutCancel(ctx)
	var apply func()
	err := sqlfile.Transact(ctx, st.db, func(tx *sql.Tx) error {
		var err error
		apply, err = write(ctx, tx)
		return err
	})
	if err != nil {
		return err
	}
	st.mu.Lock()
	defer st.mu.Unlock()
	apply()
	return nil
}

// CheckDatabase checks the integrity of the class's database in dir. It returns nil if there is none.
func CheckDatabase(ctx context.Context, dir string) error {
	if !HasResults(dir) {
		return nil
	}
	return sqlfile.Check(ctx, filepath.Join(dir, fileName))
}
