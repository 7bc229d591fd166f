package progress

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"
	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/internal/sqlfile"
	"github.com/podschool/podschool/internal/study/fsrs"
)

var (
	learnt, forgotten = Question{"one", "learnt"}, Question{"one", "forgotten"}
	right, wrong      = Mark{Correct: true}, Mark{}
)

func open(t *testing.T, path string) *Store {
	t.Helper()
	store, err := Open(t.Context(), path, time.Now)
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
		store.Answer(ctx, learnt, wrong), store.Answer(ctx, learnt, right),
		store.Answer(ctx, forgotten, right), store.Answer(ctx, forgotten, wrong), store.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(path); err != nil {
		t.Fatal(err)
	}
	store = open(t, path)
	history, err := store.History(ctx)
	if got := history.Attempts; len(got) != 1 || got[0].Variant != "variant" || got[0].HintsToPass() != 3 || !got[0].Passed() {
		t.Errorf("attempts: %v, %v", got, err)
	}
	var objectives []string
	for _, h := range history.Attempts[0].Hints {
		objectives = append(objectives, h.Objective)
	}
	if !slices.Equal(objectives, []string{"a", "b", "a"}) {
		t.Errorf("hints: %v", objectives)
	}
	if len(history.Read) != 1 || history.Cards[learnt].Rating != fsrs.Good || history.Cards[forgotten].Rating != fsrs.Again {
		t.Errorf("got %+v", history)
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
		if _, err := Open(t.Context(), path, time.Now); err == nil || !strings.Contains(err.Error(), want) {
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
	migrateBy := func(steps ...string) error {
		return sqlfile.Transact(ctx, store.db, func(tx *sql.Tx) error { return sqlfile.Migrate(ctx, tx, slices.Concat(migrations, steps)) })
	}
	if migrateBy("DELETE FROM readings", "not SQL") == nil {
		t.Fatal("a bad migration succeeded")
	}
	if err := migrateBy("ALTER TABLE readings ADD place INTEGER DEFAULT 7"); err != nil {
		t.Fatal(err)
	}
	var place int
	if err := store.db.QueryRowContext(ctx, "SELECT place FROM readings WHERE chapter = 'one'").Scan(&place); place != 7 {
		t.Errorf("got %d, %v", place, err)
	}
}

// The file was written by the release with schema 2, on the embedded cluster.
// loadDump makes a file as an earlier release wrote it.
func loadDump(t *testing.T, file string) (string, *sql.DB) {
	dump, err := os.ReadFile(file)
	must(t, err)
	path := filepath.Join(t.TempDir(), "progress.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	must(t, sqlfile.Execute(t.Context(), db, string(dump)))
	t.Cleanup(func() { must(t, db.Close()) })
	return path, db
}

func openDump(t *testing.T, file string) *Store {
	path, _ := loadDump(t, file)
	return open(t, path)
}

func TestAnEarlierFileOpensWhole(t *testing.T) {
	store := openDump(t, "testdata/schema-2.sql")
	golden.RequireEqual(t, exported(t, store))
	if history, err := store.History(t.Context()); len(history.Cards) != 2 {
		t.Errorf("got %+v, %v", history.Cards, err)
	}
}

func TestAFileOfVersion3TakesAnExam(t *testing.T) {
	store := openDump(t, "testdata/schema-3.sql")
	at := time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	if err := store.AddExam(t.Context(), Exam{Goal: "cka", Score: 70, EndedAt: at}, []TaskResult{{Task: "a", At: at}}); err != nil {
		t.Fatal(err)
	}
	document, err := Parse(exported(t, store))
	if err != nil || len(document.Exams) != 1 || len(document.Tasks) != 1 || len(document.Attempts) == 0 {
		t.Errorf("got %+v, %v", document, err)
	}
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	const writers = 8
	path := filepath.Join(t.TempDir(), "progress.db")
	var group errgroup.Group
	for range writers {
		group.Go(func() error {
			store, err := Open(t.Context(), path, time.Now)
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
