package school

import (
	"context"
	"errors"
	"os"
	"path/filepath"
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
func (h *Home) Admit(ctx context.Context, key protocol.Key) error {
	if err := errors.Join(os.MkdirAll(h.classPath(outboxDir), 0o700), writeJSON(h.classPath(keyFile), storedKey{membershipFormat, key})); err != nil {
		return err
	}
	_ = h.Sync(ctx) // The screen goes on trying, and says so.
	return nil
}

// TakeScreen ends the seat's earlier screen, which a dropped connection leaves running.
func (h *Home) TakeScreen(ctx context.Context) (release func() error, err error) {
	path := filepath.Join(h.state, "screen.lock")
	lock, since := flock.New(path), time.Now()
	ctx, cancel := await.Within(ctx, classLimit)
	defer cancel()
	err = await.Success(ctx, func() error {
		if free, err := lock.TryLock(); free || err != nil {
			return err
		}
		signal := syscall.SIGHUP
		if time.Since(since) > hangUpGrace {
			signal = syscall.SIGKILL
		}
		holder, _ := os.ReadFile(path) // The next round reads it again.
		if pid, _ := strconv.Atoi(string(holder)); pid > 1 {
			_ = syscall.Kill(pid, signal) // The next round tells whether it worked.
		}
		return errors.New("the seat's earlier screen is still open")
	})
	if err != nil {
		return nil, err
	}
	return lock.Close, os.WriteFile(path, []byte(strconv.Itoa(os.Getpid())), 0o600)
}

// ShowScreen sends a hosted seat's screen to the instructor.
func (h *Home) ShowScreen(ctx context.Context, screen string) error {
	return h.withClass(ctx, syncLimit, func(ctx context.Context, client *protocol.Client) error { return client.ShowScreen(ctx, screen) })
}
