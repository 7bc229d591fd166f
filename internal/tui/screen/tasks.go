package screen

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
)

// A Callback is a message that the loop handles by calling it, whichever screen is shown.
type Callback func()

// Tasks runs slow work in goroutines, and brings the results back to the loop.
type Tasks struct {
	// Send delivers a message to the loop, and Abort ends the program after a panic.
	// Both must be set before the first task starts.
	Send  func(tea.Msg)
	Abort func()

	ctx       context.Context
	showError func(error)
	tasks     sync.WaitGroup
	watchers  sync.WaitGroup
	trace     atomic.Pointer[string]
	saved     chan struct{} // closes when the last Save has ended
}

func newTasks(ctx context.Context, showError func(error)) *Tasks {
	saved := make(chan struct{})
	close(saved)
	return &Tasks{ctx: ctx, showError: showError, saved: saved}
}

// Context ends when the program does.
func (t *Tasks) Context() context.Context {
	return t.ctx
}

// Post runs f on the loop. It must be called off the loop.
func (t *Tasks) Post(f func()) {
	t.Send(Callback(f))
}

// Go runs a task that ends by itself.
func (t *Tasks) Go(task func(context.Context)) {
	t.tasks.Go(func() {
		defer t.Recover()
		task(t.ctx)
	})
}

// Watch runs a task that lasts for as long as the thing that it watches.
func (t *Tasks) Watch(task func(context.Context)) {
	t.watchers.Go(func() {
		defer t.Recover()
		task(t.ctx)
	})
}

// Wait waits for the tasks that Go started.
func (t *Tasks) Wait() {
	t.tasks.Wait()
}

// WaitForWatchers waits for the tasks that Watch started.
func (t *Tasks) WaitForWatchers() {
	t.watchers.Wait()
}

// Save runs a write after all earlier ones, so that an older state never replaces a newer one.
// The write finishes even if the learner quits meanwhile. Save must be called on the loop.
func (t *Tasks) Save(write func(context.Context) error) {
	previous := t.saved
	done := make(chan struct{})
	t.saved = done
	t.Go(func(ctx context.Context) {
		defer close(done)
		<-previous
		if err := write(context.WithoutCancel(ctx)); err != nil {
			t.Post(func() { t.showError(err) })
		}
	})
}

// Saved returns a channel that closes when the writes so far have ended. It must be called on the loop.
func (t *Tasks) Saved() <-chan struct{} {
	return t.saved
}

// Recover is deferred on the loop and in every task. After a panic it keeps the trace
// and ends the program, which restores the terminal.
func (t *Tasks) Recover() {
	reason := recover()
	if reason == nil {
		return
	}
	trace := fmt.Sprintf("panic: %v\n\n%s", reason, debug.Stack())
	t.trace.CompareAndSwap(nil, &trace)
	t.Abort()
}

// Trace returns the trace of the first panic, or "" if there was none.
func (t *Tasks) Trace() string {
	if trace := t.trace.Load(); trace != nil {
		return *trace
	}
	return ""
}
