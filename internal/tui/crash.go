package tui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

func crashMessage(file string) string {
	return "the screen crashed. Your progress is kept, and a running lab runs on; `podschool` goes back to it. " +
		"The trace is saved in " + file
}

// saveTrace writes a panic's trace to a file, and returns the error that the program ends with.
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
