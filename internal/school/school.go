// Package school is what podschool does for one learner. The command line and the TUI are its two faces.
package school

import (
	"context"
	"errors"
	"time"

	"github.com/podschool/podschool/cluster/kind"
	"github.com/podschool/podschool/internal/progress"
	"github.com/podschool/podschool/internal/sqlfile"
)

// A School is the course, with one learner's home and progress.
type School struct {
	*Home
	*Course
	Now            func() time.Time // its zone is the learner's
	defaultCluster string
	prepares       bool
	kind           kind.Options
	downloadKind   func(ctx context.Context, say func(string)) error // makes kind ready, with its node image
	progress       *progress.Store
}

// Open reads the home's config and progress.
func (h *Home) Open(ctx context.Context, course *Course) (*School, error) {
	config, err := readConfig(h.config)
	if err != nil {
		return nil, Mistake{err}
	}
	s := &School{Home: h, Course: h.WithPacks(course), Now: time.Now, defaultCluster: config.Cluster, prepares: config.Prepare}
	s.kind = kind.Options{NodeImage: config.NodeImage, CacheDir: h.cache}
	withoutDownloads := s.kind
	withoutDownloads.NoDownload = true
	h.kindProvider = kind.New(withoutDownloads)
	s.downloadKind = kind.New(s.kind).Prepare
	s.progress, err = progress.Open(ctx, h.progressPath(), func() time.Time { return s.Now() })
	if errors.Is(err, sqlfile.ErrDamaged) || errors.Is(err, sqlfile.ErrNewer) {
		return nil, Mistake{err}
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Close releases the progress file. A running lab runs on.
func (s *School) Close() error { return s.progress.Close() }
