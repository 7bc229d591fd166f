package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A job is slow work off the TUI's loop. It reports its steps, and can be cancelled.
type job struct {
	cancel    context.CancelFunc
	cancelled bool
	began     time.Time
	step      string
	messages  chan tea.Msg
}

type (
	stepMsg string
	tickMsg struct{}
	// A doneMsg ends a job. Its function applies the result, on the TUI's loop.
	doneMsg struct {
		apply func()
		err   error
	}
)

func (s *session) startJob(name string, work func(ctx context.Context, say func(string)) (apply func(), err error)) *job {
	ctx, cancel := context.WithCancel(s.ctx)
	j := &job{cancel: cancel, began: time.Now(), step: name, messages: make(chan tea.Msg)}
	post := func(msg tea.Msg) {
		select {
		case j.messages <- msg:
		case <-s.ctx.Done(): // The TUI has gone.
		}
	}
	s.jobs.Go(func() {
		defer cancel()
		apply, err := work(ctx, func(step string) { post(stepMsg(step)) })
		post(doneMsg{apply, err})
	})
	return j
}

// next waits for the job's next message, or for its clock to move.
func (j *job) next() tea.Msg {
	select {
	case msg := <-j.messages:
		return msg
	case <-time.After(time.Second):
		return tickMsg{}
	}
}
