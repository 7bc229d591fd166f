package kind

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/podschool/podschool/internal/await"
)

const (
	abortLimit = time.Minute

	// A busy engine may miss one question, but not this many in a row.
	missedAnswersLimit = 3
	engineCheckGap     = 5 * time.Second
)

// abortable runs work of the kind library, which takes no context. On a
// cancellation it pulls the nodes from under that work until it gives up, so
// that no container appears after the caller has cleaned up.
func abortable(ctx context.Context, e engine, name string, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return err
	case <-ctx.Done():
	}
	abort, cancel := await.Within(context.WithoutCancel(ctx), abortLimit)
	defer cancel()
	err := await.Success(abort, func() error {
		if len(done) > 0 {
			return nil
		}
		err := e.removeNodes(abort, name)
		if errors.Is(err, errNoAnswer) {
			cancel() // Only a restart of the engine will stop kind.
		}
		return errors.Join(errors.New("kind is still at work"), err)
	})
	if err != nil {
		return fmt.Errorf("%w\nkind could not be stopped: %v", context.Cause(ctx), err) //nolint:errorlint // Only the cause is to be matched.
	}
	return context.Cause(ctx)
}

// watchEngine asks the engine a question now and then, since the kind library would wait on a hung one for ever.
// It returns nil when ctx ends, and otherwise the last question's error.
func watchEngine(ctx context.Context, ask func(context.Context) error) error {
	missed := 0
	for await.Pause(ctx, engineCheckGap) == nil {
		err := ask(ctx)
		if ctx.Err() != nil || !errors.Is(err, errNoAnswer) {
			missed = 0
			continue
		}
		missed++
		if missed == missedAnswersLimit {
			return err
		}
	}
	return nil
}
