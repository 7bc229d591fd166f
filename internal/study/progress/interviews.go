package progress

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/sqlfile"
)

// An Interview is a mock interview: its steps, and what has come of each so far.
type Interview struct {
	ID        string              `json:"id"`
	StartedAt time.Time           `json:"started_at"`
	EndedAt   time.Time           `json:"ended_at,omitzero"`
	Minutes   int                 `json:"minutes"`
	Seed      *uint64             `json:"seed,omitempty,string"` // JSON's numbers do not hold 64 bits everywhere
	Topics    []string            `json:"topics,omitempty"`
	Pauses    int                 `json:"pauses,omitempty"`
	Steps     validatedList[Step] `json:"steps"`
}

// A Step is a question or, if it has a lab, an incident.
type Step struct {
	Chapter  string `json:"chapter"`
	Question string `json:"question,omitempty"`
	Lab      string `json:"lab,omitempty"`
	Variant  string `json:"variant,omitempty"`

	Seconds int   `json:"seconds"`          // on the clock
	Mark    *Mark `json:"mark,omitempty"`   // an incident is correct if it was fixed
	Starts  int   `json:"starts,omitempty"` // of an incident's cluster
	Skipped bool  `json:"skipped,omitempty"`

	Given      string   `json:"given,omitempty"` // the answer, or the cause that was named
	Cause      string   `json:"cause,omitempty"` // the true one, from the submission on
	Unmet      []string `json:"unmet,omitempty"` // objectives, or the points of a spoken answer
	Activities []string `json:"activities,omitempty"`
}

// Done is true of a step that needs nothing more.
func (s Step) Done() bool { return s.Mark != nil || s.Skipped }

// Open is true of an interview that can be resumed.
func (i Interview) Open() bool { return i.ID != "" && i.EndedAt.IsZero() }

// Taken is the time on the clock.
func (i Interview) Taken() time.Duration {
	var taken time.Duration
	for _, step := range i.Steps {
		taken += time.Duration(step.Seconds) * time.Second
	}
	return taken
}

// Left is never below zero.
func (i Interview) Left() time.Duration {
	return max(0, time.Duration(i.Minutes)*time.Minute-i.Taken())
}

// Clone is a copy that later changes to the steps do not reach.
func (i Interview) Clone() Interview {
	i.Steps = slices.Clone(i.Steps)
	return i
}

// SaveInterview puts one in the place of the one that is open. The answers that were given in that are kept.
func (s *Store) SaveInterview(ctx context.Context, i Interview) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := sqlfile.Execute(ctx, tx, "DELETE FROM interviews WHERE ended_at IS NULL"); err != nil {
			return err
		}
		return addInterview(ctx, tx, i)
	})
}

func addInterview(ctx context.Context, db sqlfile.Database, i Interview) error {
	body, err := json.Marshal(i)
	if err != nil {
		return err
	}
	return sqlfile.Execute(ctx, db, "INSERT OR IGNORE INTO interviews VALUES (?, ?, ?)", i.ID, sqlTime(i.EndedAt), string(body))
}

// LastInterviews are the one that is open and the one that ended last. Either may be the zero value.
func (s *Store) LastInterviews(ctx context.Context) (open, ended Interview, err error) {
	// One from a machine whose clock is far ahead would hide all others.
	tomorrow := sqlTime(s.now().AddDate(0, 0, 1))
	found, err := interviews(ctx, s.db, "WHERE ended_at IS NULL OR ended_at <= ? ORDER BY ended_at DESC NULLS FIRST, rowid DESC LIMIT 2", tomorrow)
	for _, i := range slices.Backward(found) {
		if i.Open() {
			open = i
		} else {
			ended = i
		}
	}
	return open, ended, s.explain(err)
}

func interviews(ctx context.Context, db sqlfile.Database, clauses string, args ...any) ([]Interview, error) {
	return query(ctx, db, "SELECT body FROM interviews "+clauses, func(rows *sql.Rows, i *Interview) error {
		var body []byte
		if err := rows.Scan(&body); err != nil {
			return err
		}
		return json.Unmarshal(body, i)
	}, args...)
}
