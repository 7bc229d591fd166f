// Package progress stores what a learner has read, answered and passed, in SQLite.
package progress

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"time"

	_ "modernc.org/sqlite" // the driver

	"github.com/podschool/podschool/internal/sqlfile"
)

// A Store is a progress file. Several processes may have it open at once.
type Store struct {
	path string
	db   *sql.DB
	now  func() time.Time
}

// Open makes the file or brings it up to date. One that it cannot read stays as it is.
func Open(ctx context.Context, path string, now func() time.Time) (*Store, error) {
	source := url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(15000)&_txlock=immediate"}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, db: db, now: now}
	err = s.transact(ctx, func(tx *sql.Tx) error {
		if err := sqlfile.Migrate(ctx, tx, migrations); err != nil {
			return err
		}
		return updateCards(ctx, tx)
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

// Now is the time with which the Store stamps what it writes.
func (s *Store) Now() time.Time { return s.now() }

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Check reads all of the file, and explains any damage.
func (s *Store) Check(ctx context.Context) error {
	if err := sqlfile.Check(ctx, s.path); err != nil {
		return err
	}
	if _, err := s.Export(ctx); err != nil {
		return err
	}
	_, err := s.History(ctx)
	return err
}

// A History is what mastery, reviews and plans are worked out from. Its size does not grow with the answers.
type History struct {
	Read     map[string]time.Time
	Cards    Cards
	Attempts []Attempt
	Exams    []Exam
	Tasks    []TaskResult
}

// History reads it afresh.
func (s *Store) History(ctx context.Context) (History, error) {
	var h History
	read, err := readings(ctx, s.db)
	if err != nil {
		return h, s.explain(err)
	}
	h.Read = map[string]time.Time{}
	for _, r := range read {
		h.Read[r.Chapter] = r.At
	}
	h.Cards, err = cards(ctx, s.db)
	if err != nil {
		return h, s.explain(err)
	}
	h.Exams, err = exams(ctx, s.db)
	if err != nil {
		return h, s.explain(err)
	}
	h.Tasks, err = taskResults(ctx, s.db)
	if err != nil {
		return h, s.explain(err)
	}
	h.Attempts, err = s.Attempts(ctx)
	return h, err
}
