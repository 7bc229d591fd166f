package progress

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/sqlfile"
)

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	store, err := Open(t.Context(), path, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func TestASoundFileIsNeverToBeMovedAway(t *testing.T) {
	for _, c := range []struct{ name, pragma, advice string }{
		{"busy", "busy_timeout = 0", "only busy"},
		{"full", "max_page_count = 1", "free some space"},
		{"read-only", "query_only = 1", "chown"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "progress.db")
			store := openAt(t, path)
			store.db.SetMaxOpenConns(1) // A pragma holds for one connection.
			if err := store.execute(t.Context(), "PRAGMA "+c.pragma); err != nil {
				t.Fatal(err)
			}
			if c.name == "busy" {
				writer, err := openAt(t, path).db.Begin()
				if err != nil {
					t.Fatal(err)
				}
				defer writer.Rollback() //nolint:errcheck // It has written nothing.
			}
			err := store.MarkRead(t.Context(), strings.Repeat("long", 10_000))
			message := fmt.Sprint(err)
			if !strings.Contains(message, path) || !strings.Contains(message, c.advice) || strings.Contains(message, "move") || errors.Is(err, sqlfile.ErrDamaged) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAFileThatCannotBeOpenedIsNotCalledDamaged(t *testing.T) {
	_, err := Open(t.Context(), filepath.Join(t.TempDir(), "missing", "progress.db"), time.Now)
	if err == nil || strings.Contains(err.Error(), "move") || errors.Is(err, sqlfile.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestDamageOnAnyPageIsFoundAndExplained(t *testing.T) {
	const pageSize = 4096
	path := filepath.Join(t.TempDir(), "progress.db")
	store := openAt(t, path)
	err := store.transact(t.Context(), func(tx *sql.Tx) (err error) {
		for i := 0; i < 300 && err == nil; i++ {
			_, err = addAttempt(t.Context(), tx, Attempt{Lab: "triage", Variant: "crash", Cluster: "embedded", StartedAt: time.Now()})
		}
		return err
	})
	if err := errors.Join(err, store.Check(t.Context())); err != nil {
		t.Fatal(err)
	}
	sound, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for start := 0; start < len(sound); start += pageSize {
		damaged := bytes.Clone(sound)
		copy(damaged[start:], bytes.Repeat([]byte{0xa5}, pageSize))
		path := filepath.Join(t.TempDir(), "progress.db")
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		explained := func(err error) bool {
			return errors.Is(err, sqlfile.ErrDamaged) && strings.Count(err.Error(), path) == 1 && strings.Contains(err.Error(), "backup")
		}
		store, err := Open(t.Context(), path, time.Now)
		if err == nil {
			if _, err := store.History(t.Context()); err != nil && !explained(err) {
				t.Errorf("reading, with page %d damaged: %v", start/pageSize, err)
			}
			err = store.Check(t.Context())
			store.Close()
		}
		if !explained(err) {
			t.Errorf("with page %d damaged: %v", start/pageSize, err)
		}
	}
}
