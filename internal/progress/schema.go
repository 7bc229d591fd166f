package progress

import (
	"context"
	"database/sql"
	"fmt"
)

// migrations[n] takes a file from version n to n+1. Add to the end, and never edit one.
var migrations = []string{`
	CREATE TABLE attempts (
		id         INTEGER PRIMARY KEY,
		lab        TEXT NOT NULL,
		variant    TEXT NOT NULL,
		cluster    TEXT NOT NULL,
		started_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
		solution   INTEGER NOT NULL DEFAULT 0,
		passed_at  TEXT
	) STRICT;
	CREATE TABLE hints (
		attempt   INTEGER NOT NULL REFERENCES attempts,
		objective TEXT NOT NULL,
		taken_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
	CREATE INDEX hints_by_attempt ON hints (attempt);
	CREATE TABLE readings (
		chapter TEXT PRIMARY KEY,
		read_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
	CREATE TABLE answers (
		chapter     TEXT NOT NULL,
		question    TEXT NOT NULL,
		correct     INTEGER NOT NULL,
		answered_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
`, `
	CREATE TABLE bookmarks (
		chapter TEXT PRIMARY KEY,
		section TEXT NOT NULL,
		share   REAL NOT NULL
	) STRICT;
`}

// migrate is one transaction, so two commands at once or a crash leave no half-made schema.
func migrate(ctx context.Context, db *sql.DB, steps []string) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after Commit.
	var version uint32
	if err := tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if int(version) > len(steps) {
		return fmt.Errorf("%w (its format is %d, and this one reads up to %d)", errNewer, version, len(steps))
	}
	for i, step := range steps[version:] {
		if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s; PRAGMA user_version = %d", step, int(version)+i+1)); err != nil {
			return err
		}
	}
	return tx.Commit()
}
