package member

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/packs"
)

var packItemID = regexp.MustCompile(`^[\w-]+\.[\w-]+$`)

// fetchedPacks are those that this process has dealt with, so that a screen does not load them with each sync.
type fetchedPacks struct {
	mu    sync.Mutex
	packs []protocol.Pack
	err   error // of those that were not installed
}

// SyncPacks briefly tries to fetch the class's packs, so that a command finds what has just been assigned.
// It waits longer if wanted is an id from a pack that is not here yet, and only then is a silent server an error.
func (m *Member) SyncPacks(ctx context.Context, wanted string) error {
	if !m.hasKey() {
		return nil
	}
	if m.isFromMissingPack(wanted) {
		return m.Sync(ctx)
	}
	if err := m.withClient(ctx, shortTimeout, m.exchange); err != nil {
		return nil
	}
	return m.fetchPacks(ctx)
}

// isFromMissingPack is true of an id of the form PACK.NAME that no pack of this home has.
func (m *Member) isFromMissingPack(id string) bool {
	if !packItemID.MatchString(id) {
		return false
	}
	id = strings.ToLower(id)
	installed, _ := m.packs.List() // What cannot be read is missing.
	for _, pack := range installed {
		for _, chapter := range pack.Chapters {
			if chapter.ID == id || slices.Contains(chapter.Labs, id) {
				return false
			}
		}
	}
	return true
}

func (m *Member) fetchPacks(ctx context.Context) error {
	m.fetched.mu.Lock()
	defer m.fetched.mu.Unlock()
	wanted := m.Status().Packs
	if slices.Equal(wanted, m.fetched.packs) {
		return m.fetched.err
	}
	installed, err := m.packs.List()
	if err != nil {
		return err
	}
	var installErrs []error
	for _, pack := range wanted {
		if slices.ContainsFunc(installed, func(p packs.Pack) bool { return p.Digest == pack.Digest }) {
			continue
		}
		archive, err := m.downloadPack(ctx, pack.Name)
		if err != nil {
			return fmt.Errorf("the class's pack %s has not arrived: %w", pack.Name, err)
		}
		_, err = m.packs.Install(archive, course.ClassSource)
		installErrs = append(installErrs, err)
	}
	m.fetched.packs = wanted
	m.fetched.err = errors.Join(installErrs...)
	return m.fetched.err
}

func (m *Member) downloadPack(ctx context.Context, name string) ([]byte, error) {
	var archive []byte
	err := m.withClient(ctx, packTimeout, func(ctx context.Context, client *protocol.Client) error {
		var err error
		archive, err = client.Pack(ctx, name)
		return err
	})
	return archive, err
}
