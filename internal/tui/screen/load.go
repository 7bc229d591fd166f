package screen

import (
	"context"
)

// Load runs work off the loop. Back on the loop, it passes the result to use, or shows the error.
func Load[T any](t *Tasks, work func(context.Context) (T, error), use func(T)) {
	t.Go(func(ctx context.Context) {
		result, err := work(ctx)
		t.Post(func() {
			if err != nil {
				t.showError(err)
				return
			}
			use(result)
		})
	})
}

// A Sequence numbers the requests for one piece of work, so that an old result cannot replace a newer one.
type Sequence struct {
	requested int
	used      int
}

// DropPending discards the results that have not arrived yet.
func (s *Sequence) DropPending() {
	s.used = s.requested
}

// LoadLatest is like Load, but discards the result if that of a later request has arrived first.
func LoadLatest[T any](t *Tasks, s *Sequence, work func(context.Context) (T, error), use func(T)) {
	s.requested++
	number := s.requested
	Load(t, work, func(result T) {
		if number > s.used {
			s.used = number
			use(result)
		}
	})
}

// Render is LoadLatest for work that cannot fail, such as rendering Markdown.
func Render[T any](t *Tasks, s *Sequence, render func() T, use func(T)) {
	work := func(context.Context) (T, error) { return render(), nil }
	LoadLatest(t, s, work, use)
}
