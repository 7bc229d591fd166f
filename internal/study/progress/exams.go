package progress

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"time"

	"github.com/podschool/podschool/internal/sqlfile"
)

// An Exam is one that was graded.
type Exam struct {
	Goal    string    `json:"goal"`
	Seed    uint64    `json:"seed,string"` // JSON's numbers do not hold 64 bits everywhere
	Score   float64   `json:"score"`
	Seconds int       `json:"seconds"`
	EndedAt time.Time `json:"ended_at"`
}

// A TaskResult is what one task earned, in an exam or in practice.
type TaskResult struct {
	Task    string    `json:"task"`
	Earned  float64   `json:"earned"` // from 0 to 1
	Seconds int       `json:"seconds"`
	InExam  bool      `json:"in_exam,omitempty"` // so its time is an estimate
	At      time.Time `json:"at"`
}

func (e Exam) validate() error {
	if e.Goal == "" || e.Score < 0 || e.Score > 100 || !validCount(e.Seconds) || !validTime(e.EndedAt) {
		return errors.New("an exam needs a goal, a score from 0 to 100, and a time")
	}
	return nil
}

func (r TaskResult) validate() error {
	if r.Task == "" || r.Earned < 0 || r.Earned > 1 || r.Seconds < 0 || !validTime(r.At) {
		return errors.New("a task's result needs the task, a share from 0 to 1, and a time")
	}
	return nil
}

// AddExam does nothing for one that is there already.
func (s *Store) AddExam(ctx context.Context, e Exam, results []TaskResult) error {
	return s.transact(ctx, func(tx *sql.Tx) error { return mergeExams(ctx, tx, Document{Exams: []Exam{e}, Tasks: results}) })
}

// AddPractice records a task that has just been met or given up.
func (s *Store) AddPractice(ctx context.Context, task string, earned float64, seconds int) error {
	result := TaskResult{Task: task, Earned: earned, Seconds: seconds, At: s.now()}
	return s.transact(ctx, func(tx *sql.Tx) error { return mergeExams(ctx, tx, Document{Tasks: []TaskResult{result}}) })
}

func mergeExams(ctx context.Context, tx *sql.Tx, d Document) error {
	for _, e := range d.Exams {
		seed := strconv.FormatUint(e.Seed, 10)
		if err := sqlfile.Execute(ctx, tx, "INSERT OR IGNORE INTO exams VALUES (?, ?, ?, ?, ?)", e.Goal, seed, e.Score, e.Seconds, sqlTime(e.EndedAt)); err != nil {
			return err
		}
	}
	for _, r := range d.Tasks {
		if err := sqlfile.Execute(ctx, tx, "INSERT OR IGNORE INTO task_results VALUES (?, ?, ?, ?, ?)", r.Task, r.Earned, r.Seconds, r.InExam, sqlTime(r.At)); err != nil {
			return err
		}
	}
	return nil
}

func exams(ctx context.Context, db sqlfile.Database) ([]Exam, error) {
	return query(ctx, db, "SELECT goal, seed, score, seconds, ended_at FROM exams ORDER BY ended_at, goal, seed", func(rows *sql.Rows, e *Exam) error {
		return rows.Scan(&e.Goal, &e.Seed, &e.Score, &e.Seconds, timeScanner{&e.EndedAt})
	})
}

func taskResults(ctx context.Context, db sqlfile.Database) ([]TaskResult, error) {
	return query(ctx, db, "SELECT task, earned, seconds, in_exam, at FROM task_results ORDER BY at, task", func(rows *sql.Rows, r *TaskResult) error {
		return rows.Scan(&r.Task, &r.Earned, &r.Seconds, &r.InExam, timeScanner{&r.At})
	})
}
