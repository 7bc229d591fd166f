package progress

import (
	"context"
	"database/sql"
	"time"

	"github.com/podschool/podschool/internal/sqlfile"
)

// explain adds the file's path and the remedy. Every error of the Store goes through it once.
func (s *Store) explain(err error) error { return sqlfile.Explain(s.path, err) }

func (s *Store) execute(ctx context.Context, statement string, args ...any) error {
	return s.explain(sqlfile.Execute(ctx, s.db, statement, args...))
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	return s.explain(sqlfile.Transact(ctx, s.db, work))
}

func query[T any](ctx context.Context, db sqlfile.Database, statement string, scan func(*sql.Rows, *T) error, args ...any) ([]T, error) {
	all := []T{} // a list in JSON, never null
	err := sqlfile.Each(ctx, db, statement, func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return scan(rows, &all[len(all)-1])
	}, args...)
	return all, err
}

// stamp is a time as SQLite's CURRENT_TIMESTAMP writes it. The zero time is NULL.
func stamp(t time.Time) sql.NullString {
	return sql.NullString{String: t.UTC().Format(time.DateTime), Valid: !t.IsZero()}
}

// A moment scans a stamp.
type moment struct{ *time.Time }

func (m moment) Scan(column any) (err error) {
	if text, ok := column.(string); ok {
		*m.Time, err = time.Parse(time.DateTime, text)
	}
	return err
}
