// Package lockfile keeps podschool's commands out of each other's way.
// The kernel frees the lock of a command that is killed.
package lockfile

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/gofrs/flock"
)

const (
	retryInterval = 50 * time.Millisecond
	// gracePeriod outlasts a command that only calls IsHeld.
	gracePeriod = time.Second
)

// Acquire takes the lock, or returns busy if another command has it.
func Acquire(ctx context.Context, path string, busy error) (io.Closer, error) {
	ctx, cancel := context.WithTimeout(ctx, gracePeriod)
	defer cancel()
	lock, err := Wait(ctx, path)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, busy
	}
	return lock, err
}

// Wait takes the lock as soon as it is free.
func Wait(ctx context.Context, path string) (io.Closer, error) {
	lock := flock.New(path)
	if _, err := lock.TryLockContext(ctx, retryInterval); err != nil {
		return nil, err
	}
	return lock, nil
}

// IsHeld reports whether any command has the lock.
func IsHeld(path string) (bool, error) {
	lock := flock.New(path)
	defer lock.Close()
	free, err := lock.TryRLock()
	if err != nil {
		return false, err
	}
	return !free, nil
}
