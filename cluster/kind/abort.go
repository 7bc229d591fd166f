package kind

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/podschool/podschool/internal/await"
)

const (
	abortLimit    = time.Minute
	creationLimit = 10 * time.Second

	// A busy engine may miss one question, but not this many in a row.
	missedAnswersLimit = 3
	engineCheckGap     = 5 * time.Second
)

// abortable runs work of the kind library, which takes no context. On a
// cancellation it pulls the nodes from under that work until it gives up, so
// that no container appears after the caller has cleaned up.
func (b bringUp) abortable(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	var err error
	select {
	case err = <-done:
		if err == nil {
			return nil
		}
		done <- err
	case <-ctx.Done():
	}
	abort, cancel := await.Within(context.WithoutCancel(ctx), abortLimit)
	defer cancel()
	b.awaitContainers(abort)
	stopErr := await.Success(abort, func() error {
		if len(done) > 0 {
			return nil
		}
		err := b.engine.removeNodes(abort, b.name)
		if errors.Is(err, errNoAnswer) {
			cancel() // Only a restart of the engine will stop kind.
		}
		return errors.Join(errors.New("kind is still at work"), err)
	})
	if stopErr != nil {
		return fmt.Errorf("%w\nkind could not be stopped: %s", context.Cause(ctx), stopErr.Error())
	}
	return cmp.Or(context.Cause(ctx), err)
}

// awaitContainers gives the engine time to finish the containers that it is creating. kind asks for all
// at once and returns at the first failure, and one that is not listed yet would escape the clean-up.
func (b bringUp) awaitContainers(ctx context.Context) {
	if b.Workers == 0 {
		return
	}
	ctx, cancel := await.Within(ctx, creationLimit)
	defer cancel()
	// The one that failed may never come.
	_ = await.Success(ctx, func() error {
		nodes, err := b.engine.nodes(ctx, b.name)
		if err == nil && len(nodes) <= b.Workers {
			return errors.New("a container is missing")
		}
		return nil
	})
}

// watchEngine asks the engine a question now and then, since the kind library would wait on a hung one for ever.
// It returns nil when ctx ends, and otherwise the last question's error.
func watchEngine(ctx context.Context, ask func(context.Context) error) error {
	missed := 0
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(engineCheckGap):
		}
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
}
