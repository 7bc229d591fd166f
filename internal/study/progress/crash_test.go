package progress

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

const writerVariable = "PROGRESS_TEST_WRITER"

// TestMain can be a program that writes until it is killed, and prints a line for each result that it has recorded.
func TestMain(m *testing.M) {
	path := os.Getenv(writerVariable)
	if path == "" {
		m.Run()
		return
	}
	ctx := context.Background()
	store, err := Open(ctx, path, time.Now)
	for i := 0; err == nil; i++ {
		err = store.Answer(ctx, Question{strconv.Itoa(os.Getpid()), strconv.Itoa(i)}, right)
		if err == nil {
			_, err = fmt.Println(i)
		}
	}
	log.Fatal(err)
}

func TestAKilledWriterLosesNoRecordedResult(t *testing.T) {
	const kills = 100
	path, random := filepath.Join(t.TempDir(), "progress.db"), rand.New(rand.NewPCG(1, 2))
	var recorded []Question
	var midWrite int
	for range kills {
		writer := exec.Command(os.Args[0])
		writer.Env, writer.Stderr = append(os.Environ(), writerVariable+"="+path), os.Stderr
		out, _ := writer.StdoutPipe() // Start reports a failure.
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		for lines, toGo := bufio.NewScanner(out), 1+random.IntN(3); lines.Scan(); {
			recorded = append(recorded, Question{strconv.Itoa(writer.Process.Pid), lines.Text()})
			toGo--
			if toGo == 0 {
				// SQLite's journal is there only while a write is under way.
				for !exists(path + "-journal") {
				}
				_ = writer.Process.Kill() // Wait says how it ended.
			}
		}
		_ = writer.Wait()
		if writer.ProcessState.Exited() {
			t.Fatal("the writer failed by itself")
		}
		if exists(path + "-journal") {
			midWrite++
		}
	}
	store := open(t, path)
	document, exportErr := store.Export(t.Context())
	history, err := store.History(t.Context())
	var integrity string
	if scanErr := store.db.QueryRowContext(t.Context(), "PRAGMA integrity_check").Scan(&integrity); integrity != "ok" || len(document.Answers) < len(recorded) {
		t.Fatalf("%s, with %d of %d answers: %v, %v, %v", integrity, len(document.Answers), len(recorded), scanErr, exportErr, err)
	}
	for _, question := range recorded {
		if !history.Cards[question].Seen() {
			t.Errorf("%v is lost", question)
		}
	}
	t.Logf("%d of %d kills left a write half done", midWrite, kills)
	if midWrite == 0 {
		t.Error("no kill came in the middle of a write")
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
