// Package usererr marks the errors that the user can fix by asking for something else.
// Any other error is the fault of the cluster or the machine, and has another exit code.
package usererr

import (
	"errors"
	"fmt"
)

type userError struct{ error }

func (e userError) Unwrap() error { return e.error }

// Wrap marks err as the user's, and keeps its message. It returns nil for nil.
func Wrap(err error) error {
	if err == nil {
		return nil
	}
	return userError{err}
}

// Errorf is fmt.Errorf for an error of the user's.
func Errorf(format string, args ...any) error {
	return Wrap(fmt.Errorf(format, args...))
}

// Is reports whether err, or any error that it wraps, is the user's.
func Is(err error) bool {
	return errors.As(err, new(userError))
}
