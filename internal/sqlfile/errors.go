package sqlfile

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrNewer means that a file has a newer schema, which this release must not modify.
	ErrNewer = errors.New("a newer podschool wrote it")
	// ErrDamaged means that a file is corrupt. It is the only error that justifies replacing the file.
	ErrDamaged = errors.New("it is damaged")
)

// Explain adds the file's path and a remedy to an error. It returns nil for nil.
func Explain(path string, err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	code := 0
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failure.Code() & 0xff // Keep only the primary result code.
	}
	if code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_ERROR {
		err = fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	var next string
	switch {
	case errors.Is(err, ErrNewer):
		next = "upgrade podschool"
	case errors.Is(err, ErrDamaged):
		next = "restore it from a backup, or move it away to start afresh"
	case code == sqlite3.SQLITE_BUSY || code == sqlite3.SQLITE_LOCKED:
		next = "it is only busy: close the other program that is writing to it, or wait for that, and try again"
	case code == sqlite3.SQLITE_FULL:
		next = "its disk is full: free some space, and try again"
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_PERM:
		next = "you may not write to it or to its folder, as after a run with sudo: make them yours with chown and chmod, and try again"
	default:
		next = "see that you may read and write it, as chown and chmod allow, and that its disk is sound and not full; then try again"
	}
	return fmt.Errorf("%s cannot be used: %w; it is untouched; %s", path, err, next)
}

// Check runs SQLite's integrity check on a file, and explains any damage. It changes nothing.
func Check(ctx context.Context, path string) error {
	source := url.URL{Scheme: "file", Path: path, RawQuery: "mode=rw&_pragma=busy_timeout(15000)"}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return err
	}
	defer db.Close()
	var finding string
	err = db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&finding)
	if err == nil && finding != "ok" {
		err = fmt.Errorf("%w: %s", ErrDamaged, finding)
	}
	return Explain(path, err)
}
