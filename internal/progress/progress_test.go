package progress

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

func open(t *testing.T, path string) *Store {
	t.Helper()
	store, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func TestProgressOutlivesTheProcess(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "odd ?#% name.db")
	store := open(t, path)
	id, err := store.Begin(ctx, "lab", "variant", "kind")
	for i, objective := range []string{"a", "b", "a", "a"} {
		if taken, err := store.TakeHint(ctx, id, objective, 2); err != nil || taken != (i < 3) {
			t.Errorf("hint %d: %v, %v", i, taken, err)
		}
	}
	if err := errors.Join(err, store.Pass(ctx, id),
		store.MarkRead(ctx, "one"), store.MarkRead(ctx, "one"),
		store.Answer(ctx, "one", "learnt", false), store.Answer(ctx, "one", "learnt", true),
		store.Answer(ctx, "one", "forgotten", true), store.Answer(ctx, "one", "forgotten", false), store.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(path); err != nil {
		t.Fatal(err)
	}
	store = open(t, path)
	if got, err := store.Attempts(ctx); !slices.Equal(got, []Attempt{{id, "lab", "variant", 3, true}}) {
		t.Errorf("attempts: %v, %v", got, err)
	}
	if got, err := store.Hints(ctx, id); !slices.Equal(got, []Climb{{"b", 1}, {"a", 2}}) {
		t.Errorf("hints: %v, %v", got, err)
	}
	if got, err := store.ChaptersRead(ctx); !slices.Equal(got, []string{"one"}) {
		t.Errorf("read: %v, %v", got, err)
	}
	if got, err := store.Mastered(ctx); !slices.Equal(got, []Question{{"one", "learnt"}}) {
		t.Errorf("mastered: %v, %v", got, err)
	}
}

func TestUnreadableFilesStayUntouched(t *testing.T) {
	newer, damaged := filepath.Join(t.TempDir(), "newer.db"), filepath.Join(t.TempDir(), "damaged.db")
	_, err := open(t, newer).db.ExecContext(t.Context(), "PRAGMA user_version = 99")
	if err := errors.Join(err, os.WriteFile(damaged, bytes.Repeat([]byte("junk"), 500), 0o600)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{newer: "upgrade podschool", damaged: "move it away"} {
		before, _ := os.ReadFile(path)
		if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s was changed", path)
		}
	}
}

func TestMigrationKeepsDataOrDoesNothing(t *testing.T) {
	ctx, store := t.Context(), open(t, filepath.Join(t.TempDir(), "progress.db"))
	if err := store.MarkRead(ctx, "one"); err != nil {
		t.Fatal(err)
	}
	if migrate(ctx, store.db, append(slices.Clone(migrations), "DELETE FROM readings", "not SQL")) == nil {
		t.Fatal("a bad migration succeeded")
	}
	if err := migrate(ctx, store.db, append(slices.Clone(migrations), "ALTER TABLE readings ADD place INTEGER DEFAULT 7")); err != nil {
		t.Fatal(err)
	}
	var place int
	if err := store.db.QueryRowContext(ctx, "SELECT place FROM readings WHERE chapter = 'one'").Scan(&place); place != 7 {
		t.Errorf("got %d, %v", place, err)
	}
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	const writers = 8
	path := filepath.Join(t.TempDir(), "progress.db")
	var group errgroup.Group
	for range writers {
		group.Go(func() error {
			store, err := Open(t.Context(), path)
			if err != nil {
				return err
			}
			_, err = store.Begin(t.Context(), "lab", "variant", "kind")
			return errors.Join(err, store.Close())
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	if got, err := open(t, path).Attempts(t.Context()); len(got) != writers {
		t.Errorf("got %d attempts, %v", len(got), err)
	}
}
