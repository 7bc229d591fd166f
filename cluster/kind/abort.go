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
	abortTimeout      = time.Minute
	containersTimeout = 10 * time.Second

	// A busy engine may time out once, but not this many times in a row.
	maxMissedResponses  = 3
	engineCheckInterval = 5 * time.Second
)

// abortable runs a call of the kind library, which takes no context. On cancellation it keeps removing the nodes until
// that call fails, so that no container appears after the caller has cleaned up.
func (c creation) abortable(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	var err error
	select {
	case err = <-done:
		if err == nil {
			return nil
		}
		done <- err // Put it back, to mark the call as finished for the loop below.
	case <-ctx.Done():
	}
	abort, cancel := await.Within(context.WithoutCancel(ctx), abortTimeout)
	defer cancel()
	c.awaitContainers(abort)
	stopErr := await.Success(abort, func() error {
		if len(done) > 0 {
			return nil
		}
		err := c.engine.removeNodes(abort, c.name)
		if errors.Is(err, errNoResponse) {
			cancel() // Only a restart of the engine will stop kind.
		}
		return errors.Join(errors.New("kind is still at work"), err)
	})
	if stopErr != nil {
		return fmt.Errorf("%w\nkind could not be stopped: %s", context.Cause(ctx), stopErr.Error())
	}
	return cmp.Or(context.Cause(ctx), err)
}

// awaitContainers waits for the containers that the engine is still creating. kind starts them all at once and returns
// at the first failure, so one that is not listed yet would escape the cleanup.
func (c creation) awaitContainers(ctx context.Context) {
	if c.Workers == 0 {
		return
	}
	ctx, cancel := await.Within(ctx, containersTimeout)
	defer cancel()
	// A timeout is expected if one of them failed to be created.
	_ = await.Success(ctx, func() error {
		nodes, err := c.engine.nodes(ctx, c.name)
		if err == nil && len(nodes) <= c.Workers {
			return errors.New("a container is missing")
		}
		return nil
	})
}

// watchEngine calls ask periodically to detect a hung engine, on which the kind library would wait forever. It returns
// nil when ctx ends, and the last error if the engine stops responding.
func watchEngine(ctx context.Context, ask func(context.Context) error) error {
	missed := 0
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(engineCheckInterval):
		}
		err := ask(ctx)
		if ctx.Err() != nil || !errors.Is(err, errNoResponse) {
			missed = 0
			continue
		}
		missed++
		if missed == maxMissedResponses {
			return err
		}
	}
}
