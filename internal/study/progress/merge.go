package progress

import (
	"context"
	"database/sql"
	"time"

	"github.com/podschool/podschool/internal/sqlfile"
)

// Import merges a document in, whole or not at all, and reports whether anything was new.
// It only adds: where both sides have a bookmark or a goal, this one's stays.
func (s *Store) Import(ctx context.Context, d Document) (bool, error) {
	var before, after int64
	err := s.transact(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, "SELECT total_changes()").Scan(&before); err != nil {
			return err
		}
		for _, merge := range merges {
			if err := merge(ctx, tx, d); err != nil {
				return err
			}
		}
		return tx.QueryRowContext(ctx, "SELECT total_changes()").Scan(&after)
	})
	return after > before, err
}

var merges = []func(context.Context, *sql.Tx, Document) error{mergeReading, mergeInterviews, mergeExams, mergeGoal, mergeAttempts, mergeAnswers}

func mergeReading(ctx context.Context, tx *sql.Tx, d Document) error {
	for _, r := range d.Readings {
		if err := sqlfile.Execute(ctx, tx, "INSERT INTO readings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET read_at = ?2 WHERE ?2 < read_at", r.Chapter, sqlTime(r.At)); err != nil {
			return err
		}
	}
	for _, p := range d.Bookmarks {
		if err := sqlfile.Execute(ctx, tx, "INSERT OR IGNORE INTO bookmarks VALUES (?, ?, ?)", p.Chapter, p.Section, p.Share); err != nil {
			return err
		}
	}
	return nil
}

func mergeInterviews(ctx context.Context, tx *sql.Tx, d Document) error {
	for _, i := range d.Interviews {
		if err := addInterview(ctx, tx, i); err != nil {
			return err
		}
	}
	return nil
}

func mergeGoal(ctx context.Context, tx *sql.Tx, d Document) error {
	if d.Goal == (Goal{}) {
		return nil
	}
	return sqlfile.Execute(ctx, tx, "INSERT OR IGNORE INTO goal VALUES (1, ?, ?, ?)", d.Goal.Date, d.Goal.MinutesADay, d.Goal.Track)
}

func mergeAnswers(ctx context.Context, tx *sql.Tx, d Document) error {
	have, err := answers(ctx, tx, "true")
	if err != nil {
		return err
	}
	fresh := missing(have, d.Answers, func(a answer) answer { return answer{a.Question, a.Mark, asStored(a.At)} })
	if len(fresh) == 0 {
		return nil
	}
	for _, a := range fresh {
		if err := addAnswer(ctx, tx, a); err != nil {
			return err
		}
	}
	// Some may be older than what the cards have taken in.
	if err := sqlfile.Execute(ctx, tx, "DELETE FROM cards"); err != nil {
		return err
	}
	return updateCards(ctx, tx)
}

// mergeAttempts knows an attempt by its start, since it may have gone on between two exports.
func mergeAttempts(ctx context.Context, tx *sql.Tx, d Document) error {
	type start struct {
		lab, variant string
		at           time.Time
	}
	startOf := func(a Attempt) start { return start{a.Lab, a.Variant, asStored(a.StartedAt)} }
	all, err := attempts(ctx, tx)
	if err != nil {
		return err
	}
	unmatched := map[start][]Attempt{}
	for _, a := range all {
		unmatched[startOf(a)] = append(unmatched[startOf(a)], a)
	}
	for _, theirs := range d.Attempts {
		var ours Attempt
		if same := unmatched[startOf(theirs)]; len(same) > 0 {
			ours = same[0]
			unmatched[startOf(theirs)] = same[1:]
		} else {
			ours.ID, err = addAttempt(ctx, tx, theirs)
			if err != nil {
				return err
			}
		}
		if err := mergeAttempt(ctx, tx, ours, theirs); err != nil {
			return err
		}
	}
	return nil
}

// mergeAttempt gives our attempt what theirs has gained. A pass stays as it was earned.
func mergeAttempt(ctx context.Context, tx *sql.Tx, ours, theirs Attempt) error {
	if ours.Passed() {
		return nil
	}
	newHints := missing(ours.Hints, theirs.Hints, func(h hint) hint { return hint{h.Objective, asStored(h.At)} })
	for _, h := range newHints {
		if err := sqlfile.Execute(ctx, tx, "INSERT INTO hints VALUES (?, ?, ?)", ours.ID, h.Objective, sqlTime(h.At)); err != nil {
			return err
		}
	}
	for _, id := range theirs.Causes {
		if err := addCause(ctx, tx, ours.ID, id); err != nil {
			return err
		}
	}
	return sqlfile.Execute(ctx, tx, `UPDATE attempts
		SET solution = solution OR ?2, passed_at = ?3, failed_at = coalesce(failed_at, ?4), cause_seen = cause_seen OR ?5, changes = ?6
		WHERE id = ?1 AND (?2 > solution OR ?3 IS NOT NULL OR ?4 IS NOT NULL AND failed_at IS NULL OR ?5 > cause_seen)`,
		ours.ID, theirs.Solution, sqlTime(theirs.PassedAt), sqlTime(theirs.FailedAt), theirs.CauseSeen, joinLines(theirs.Changes))
}

// asStored drops what the file does not keep: the zone, and parts of a second.
func asStored(t time.Time) time.Time { return time.Unix(t.Unix(), 0) }

// missing is what theirs has beyond ours. Records have no ids, so equal ones are matched one to one.
func missing[T comparable](ours, theirs []T, normalize func(T) T) []T {
	var extra []T
	unmatched := map[T]int{}
	for _, record := range ours {
		unmatched[normalize(record)]++
	}
	for _, record := range theirs {
		unmatched[normalize(record)]--
		if unmatched[normalize(record)] < 0 {
			extra = append(extra, record)
		}
	}
	return extra
}
