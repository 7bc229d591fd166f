// Package providers chooses between the kind cluster and the embedded one, and downloads what kind needs.
package providers

import (
	"context"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/kind"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
)

// A Set is the two providers of one home.
type Set struct {
	// Kind downloads nothing by itself.
	Kind     cluster.Provider
	Embedded cluster.Provider
	// DownloadKind makes Kind ready, with its node image.
	DownloadKind func(ctx context.Context, say func(string)) error
	// Config has the default cluster and kind's node image.
	Config home.Config
	Now    func() time.Time

	home  home.Home
	packs course.PackStore
}

// New uses the default settings, which are enough to find and delete any cluster.
// The embedded provider is handed in, since only the main program links it.
func New(h home.Home, packs course.PackStore, embedded cluster.Provider) *Set {
	s := &Set{Embedded: embedded, Now: time.Now, home: h, packs: packs}
	s.Configure(home.Config{Cluster: home.Auto})
	return s
}

// Configure applies the learner's settings.
func (s *Set) Configure(config home.Config) {
	s.Config = config
	options := s.kindOptions()
	s.DownloadKind = kind.New(options).Prepare
	options.NoDownload = true
	s.Kind = kind.New(options)
}

func (s *Set) kindOptions() kind.Options {
	return kind.Options{NodeImage: s.Config.NodeImage, CacheDir: s.home.CacheDir}
}

// All lists both providers.
func (s *Set) All() []cluster.Provider {
	return []cluster.Provider{s.Kind, s.Embedded}
}

// ByName returns nil for an unknown name.
func (s *Set) ByName(name string) cluster.Provider {
	for _, provider := range s.All() {
		if provider.Name() == name {
			return provider
		}
	}
	return nil
}
