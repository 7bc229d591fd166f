package tui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
)

// recoverPanic is deferred on the loop and in every task. It keeps the first trace and ends the program, which restores the terminal.
func (s *session) recoverPanic() {
	reason := recover()
	if reason == nil {
		return
	}
	trace := fmt.Sprintf("panic: %v\n\n%s", reason, debug.Stack())
	s.trace.CompareAndSwap(nil, &trace)
	s.abort()
}

func (s *session) recovering(task func()) func() {
	return func() {
		defer s.recoverPanic()
		task()
	}
}

func crashMessage(file string) string {
	return "the screen crashed. Your progress is kept, and a running lab runs on; `podschool` goes back to it. The trace is saved in " + file
}

// saveTrace returns the error to end with.
func saveTrace(file, trace string) error {
	err := os.MkdirAll(filepath.Dir(file), 0o700)
	if err == nil {
		err = os.WriteFile(file, []byte(trace), 0o600)
	}
	if err != nil {
		return fmt.Errorf("the screen crashed, and its trace could not be saved: %w\n%s", err, trace)
	}
	return errors.New(crashMessage(file))
}
