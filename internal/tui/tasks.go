package tui

import (
	"context"
)

// An effect changes the session. It runs on the TUI's loop, whichever screen is shown.
type effect func()

func (s *session) post(e func()) { s.send(effect(e)) }

// spawn runs a task that ends by itself.
func (s *session) spawn(task func()) { s.tasks.Go(s.recovering(task)) }

// spawnWatcher runs a task that lasts for as long as what it watches.
func (s *session) spawnWatcher(task func()) { s.watchers.Go(s.recovering(task)) }

// later does slow work off the loop, and then uses its result on it, or shows its error.
func later[T any](s *session, work func() (T, error), then func(T)) {
	s.spawn(func() {
		result, err := work()
		s.post(func() {
			if !s.complain(err) {
				then(result)
			}
		})
	})
}

// latest orders the results of work that is asked for again before it has ended.
type latest struct{ asked, used int }

// outdate drops the results that are still to come.
func (l *latest) outdate() { l.used = l.asked }

// newest is later, but drops a result that a newer one has overtaken.
func newest[T any](s *session, order *latest, work func() (T, error), then func(T)) {
	order.asked++
	turn := order.asked
	later(s, work, func(result T) {
		if turn > order.used {
			order.used = turn
			then(result)
		}
	})
}

// store writes progress off the loop, in the order of the calls. It finishes even if the learner quits meanwhile.
func (s *session) store(write func(context.Context) error) {
	before, done := s.stored, make(chan struct{})
	s.stored = done
	s.spawn(func() {
		defer close(done)
		<-before
		if err := write(context.WithoutCancel(s.ctx)); err != nil {
			s.post(func() { s.complain(err) })
		}
	})
}
