package member

import (
	"context"
	"errors"
	"io"
	"os"
	"strconv"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/protocol"
)

// hangUpGrace is how long a screen gets to end by itself. One whose terminal has gone may be stuck in a write.
const hangUpGrace = 3 * time.Second

// Admit makes this home a hosted seat, with the key that the gateway has for its learner. What is queued stays.
func (m *Member) Admit(ctx context.Context, key protocol.Key) error {
	if err := os.MkdirAll(m.path(outboxDir), 0o700); err != nil {
		return err
	}
	if err := m.writeKey(key); err != nil {
		return err
	}
	_ = m.Sync(ctx) // The screen goes on trying, and says so.
	return nil
}

// SendScreen sends a hosted seat's screen to the instructor.
func (m *Member) SendScreen(ctx context.Context, screen string) error {
	return m.withClient(ctx, shortTimeout, func(ctx context.Context, client *protocol.Client) error {
		return client.ShowScreen(ctx, screen)
	})
}

// LockScreen makes this process the seat's one TUI. It ends an earlier one, which a dropped connection leaves running.
func LockScreen(ctx context.Context, lockFile string) (io.Closer, error) {
	ctx, cancel := await.Within(ctx, longTimeout)
	defer cancel()
	lock := flock.New(lockFile)
	start := time.Now()
	err := await.Success(ctx, func() error {
		locked, err := lock.TryLock()
		if err != nil || locked {
			return err
		}
		if time.Since(start) > hangUpGrace {
			signalHolder(lockFile, syscall.SIGKILL)
		} else {
			signalHolder(lockFile, syscall.SIGHUP)
		}
		return errors.New("the seat's earlier screen is still open")
	})
	if err != nil {
		return nil, err
	}
	pid := strconv.Itoa(os.Getpid())
	if err := os.WriteFile(lockFile, []byte(pid), 0o600); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock, nil
}

// signalHolder ignores errors, since the next try for the lock shows whether it worked.
func signalHolder(lockFile string, signal syscall.Signal) {
	text, _ := os.ReadFile(lockFile)
	pid, _ := strconv.Atoi(string(text))
	if pid > 1 {
		_ = syscall.Kill(pid, signal)
	}
}
