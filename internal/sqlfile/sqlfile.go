// Package sqlfile has the helpers that podschool's SQLite files share: transactions, migrations, and errors with advice.
package sqlfile

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
)

// Database is a *sql.DB or a *sql.Tx.
type Database interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// Transact runs work in a transaction, and commits it if work succeeds.
func Transact(ctx context.Context, db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after Commit.
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Execute runs a statement whose result does not matter.
func Execute(ctx context.Context, db Database, statement string, args ...any) error {
	_, err := db.ExecContext(ctx, statement, args...)
	return err
}

// Each calls scan for every row of a query.
func Each(ctx context.Context, db Database, query string, scan func(*sql.Rows) error, args ...any) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			// Scan also fails if the query was interrupted, which does not mean that the file is damaged.
			return cmp.Or(rows.Err(), fmt.Errorf("%w: %w", ErrDamaged, err))
		}
	}
	return rows.Err()
}

// Migrate applies the steps that a file does not have yet. Step n takes it from version n to n+1.
func Migrate(ctx context.Context, tx *sql.Tx, steps []string) error {
	var version uint32
	if err := tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if int(version) > len(steps) {
		return fmt.Errorf("%w (its format is %d, and this one reads up to %d)", ErrNewer, version, len(steps))
	}
	for i, step := range steps[version:] {
		statement := fmt.Sprintf("%s; PRAGMA user_version = %d", step, int(version)+i+1)
		if err := Execute(ctx, tx, statement); err != nil {
			return err
		}
	}
	return nil
}
