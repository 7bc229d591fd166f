// Package progress stores what a learner has read, answered and passed, in SQLite.
package progress

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"

	_ "modernc.org/sqlite" // the driver
)

var errNewer = errors.New("a newer podschool wrote it")

// A Store is a progress file. Several processes may have it open at once.
type Store struct{ db *sql.DB }

// Open makes the file or brings it up to date. One that it cannot read stays as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	source := url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(15000)&_txlock=immediate"}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	if err = migrate(ctx, db, migrations); err == nil {
		return &Store{db}, nil
	}
	next := "restore it from a backup, or move it away to start afresh"
	if errors.Is(err, errNewer) {
		next = "upgrade podschool"
	}
	return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w; it is untouched: %s", path, err, next), db.Close())
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// An Attempt is one start of a lab, with its resets.
type Attempt struct {
	ID           int64
	Lab, Variant string
	Hints        int // how many were shown
	Passed       bool
}

// Begin records a new attempt, and returns its id.
func (s *Store) Begin(ctx context.Context, lab, variant, cluster string) (id int64, err error) {
	err = s.db.QueryRowContext(ctx, "INSERT INTO attempts (lab, variant, cluster) VALUES (?, ?, ?) RETURNING id", lab, variant, cluster).Scan(&id)
	return id, err
}

// Attempts lists every attempt, the oldest first.
func (s *Store) Attempts(ctx context.Context) ([]Attempt, error) {
	return query(ctx, s, "SELECT id, lab, variant, (SELECT count(*) FROM hints WHERE attempt = id), passed_at IS NOT NULL FROM attempts ORDER BY id",
		func(rows *sql.Rows, a *Attempt) error {
			return rows.Scan(&a.ID, &a.Lab, &a.Variant, &a.Hints, &a.Passed)
		})
}

// TakeHint records one more hint for an objective, and reports false if all that are available were taken before.
func (s *Store) TakeHint(ctx context.Context, attempt int64, objective string, available int) (bool, error) {
	result, err := s.db.ExecContext(ctx, "INSERT INTO hints (attempt, objective) SELECT ?1, ?2 WHERE (SELECT count(*) FROM hints WHERE attempt = ?1 AND objective = ?2) < ?3",
		attempt, objective, available)
	if err != nil {
		return false, err
	}
	added, err := result.RowsAffected()
	return added > 0, err
}

// A Climb is how many hints were taken for one objective.
type Climb struct {
	Objective string
	Rungs     int
}

// Hints lists an attempt's climbs, the latest last.
func (s *Store) Hints(ctx context.Context, attempt int64) ([]Climb, error) {
	return query(ctx, s, "SELECT objective, count(*) FROM hints WHERE attempt = ? GROUP BY objective ORDER BY max(rowid)",
		func(rows *sql.Rows, c *Climb) error { return rows.Scan(&c.Objective, &c.Rungs) }, attempt)
}

// SeeSolution counts as help only before the pass.
func (s *Store) SeeSolution(ctx context.Context, attempt int64) error {
	_, err := s.db.ExecContext(ctx, "UPDATE attempts SET solution = 1 WHERE id = ? AND passed_at IS NULL", attempt)
	return err
}

// Pass keeps the time of an attempt's first pass.
func (s *Store) Pass(ctx context.Context, attempt int64) error {
	_, err := s.db.ExecContext(ctx, "UPDATE attempts SET passed_at = CURRENT_TIMESTAMP WHERE id = ? AND passed_at IS NULL", attempt)
	return err
}

// MarkRead records that a chapter was read to its end.
func (s *Store) MarkRead(ctx context.Context, chapter string) error {
	_, err := s.db.ExecContext(ctx, "INSERT OR IGNORE INTO readings (chapter) VALUES (?)", chapter)
	return err
}

// ChaptersRead lists the ids that MarkRead was given.
func (s *Store) ChaptersRead(ctx context.Context) ([]string, error) {
	return query(ctx, s, "SELECT chapter FROM readings", func(rows *sql.Rows, id *string) error { return rows.Scan(id) })
}

// A Bookmark is a place in a chapter that holds at any width, and through edits to other sections.
type Bookmark struct {
	Section string  // empty for the opening
	Share   float64 // of the section that is above the place
}

// SetBookmark replaces a chapter's bookmark.
func (s *Store) SetBookmark(ctx context.Context, chapter string, b Bookmark) error {
	_, err := s.db.ExecContext(ctx, "INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", chapter, b.Section, b.Share)
	return err
}

// Bookmark is the chapter's top, if none was set.
func (s *Store) Bookmark(ctx context.Context, chapter string) (b Bookmark, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT section, share FROM bookmarks WHERE chapter = ?", chapter).Scan(&b.Section, &b.Share)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return b, err
}

// Answer records one answer to a question.
func (s *Store) Answer(ctx context.Context, chapter, question string, correct bool) error {
	_, err := s.db.ExecContext(ctx, "INSERT INTO answers (chapter, question, correct) VALUES (?, ?, ?)", chapter, question, correct)
	return err
}

// A Question is known by its id within its chapter.
type Question struct{ Chapter, ID string }

// Mastered lists the questions whose latest answer was right.
func (s *Store) Mastered(ctx context.Context) ([]Question, error) {
	return query(ctx, s, "SELECT chapter, question FROM answers WHERE correct AND rowid IN (SELECT max(rowid) FROM answers GROUP BY chapter, question)",
		func(rows *sql.Rows, q *Question) error { return rows.Scan(&q.Chapter, &q.ID) })
}

func query[T any](ctx context.Context, s *Store, statement string, scan func(*sql.Rows, *T) error, args ...any) (all []T, err error) {
	rows, err := s.db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := scan(rows, &row); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
