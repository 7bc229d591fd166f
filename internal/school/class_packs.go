package school

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/packs"
)

// classSource lets one class's pack replace another's, and never one that the learner added.
const classSource = "a class"

var packID = regexp.MustCompile(`^[\w-]+\.[\w-]+$`)

// A delivery remembers the packs that this process has dealt with, so that a screen does not look at them with each sync.
type delivery struct {
	sync.Mutex
	packs []protocol.Pack
	err   error
}

// SyncPacks fetches the class's packs in passing, so that a command finds what has just been assigned.
// It waits longer for an id from a pack that is not here yet, and only then is a server that does not answer an error.
func (h *Home) SyncPacks(ctx context.Context, wanted string) error {
	if _, err := h.classKey(); err != nil {
		return nil
	}
	if h.lacks(wanted) {
		return h.Sync(ctx)
	}
	if err := h.withClass(ctx, syncLimit, h.exchange); err != nil {
		return nil
	}
	return h.fetchPacks(ctx)
}

// lacks is true of an id of the form PACK.NAME that no pack of this home has.
func (h *Home) lacks(id string) bool {
	if !packID.MatchString(id) {
		return false
	}
	added := h.WithPacks(&Course{})
	_, noChapter := added.Chapter(id)
	_, noLab := added.shelved(id)
	return noChapter != nil && noLab != nil
}

func (h *Home) fetchPacks(ctx context.Context) error {
	h.delivered.Lock()
	defer h.delivered.Unlock()
	wanted := h.Membership().Packs
	if slices.Equal(wanted, h.delivered.packs) {
		return h.delivered.err
	}
	have, err := h.Packs()
	if err != nil {
		return err
	}
	var refused error
	for _, pack := range wanted {
		if slices.ContainsFunc(have, func(p packs.Pack) bool { return p.Digest == pack.Digest }) {
			continue
		}
		var archive []byte
		if err := h.withClass(ctx, packLimit, func(ctx context.Context, client *protocol.Client) (err error) {
			archive, err = client.Pack(ctx, pack.Name)
			return err
		}); err != nil {
			return fmt.Errorf("the class's pack %s has not arrived: %w", pack.Name, err)
		}
		_, err := h.InstallPack(archive, classSource)
		refused = errors.Join(refused, err)
	}
	h.delivered.packs, h.delivered.err = wanted, refused
	return refused
}

// checkPacks refuses a pack with mistakes if any of the ids is from it.
func (h *Home) checkPacks(ids []string) error {
	checked := map[string]bool{}
	for _, id := range ids {
		name, _, fromPack := strings.Cut(strings.ToLower(id), ".")
		if !fromPack || checked[name] {
			continue
		}
		checked[name] = true
		if err := h.CheckPack(name); err != nil {
			return fmt.Errorf("nothing was assigned, since %w", err)
		}
	}
	return nil
}

// handOutPacks gives the class each pack that it has an assignment from, as that is now.
// Of one that the instructor has removed, or that has mistakes, the class keeps the copy that it has.
func (s *School) handOutPacks(ctx context.Context, client *protocol.Client, setup *protocol.Setup) error {
	unused := func(name string) bool {
		return !slices.ContainsFunc(setup.Items, func(item protocol.Item) bool { return packs.Owns(name, item.ID) })
	}
	setup.Packs = slices.DeleteFunc(setup.Packs, func(p protocol.Pack) bool { return unused(p.Name) })
	own, err := s.Packs()
	if err != nil {
		return err
	}
	changed := slices.DeleteFunc(own, func(pack packs.Pack) bool {
		return unused(pack.Name) || slices.Contains(setup.Packs, protocol.Pack{Name: pack.Name, Digest: pack.Digest}) || pack.Check() != nil
	})
	for _, pack := range changed {
		if setup.Hosted && len(pack.Images) > 0 {
			return mistakef("the pack %s needs kind for its own images (%s), and a hosted seat has only the embedded cluster; nothing was changed", pack.Name, strings.Join(pack.Images, ", "))
		}
	}
	for _, pack := range changed {
		if err := client.PutPack(ctx, pack.Name, pack.Archive()); err != nil {
			return err
		}
		setup.Packs = slices.DeleteFunc(setup.Packs, func(p protocol.Pack) bool { return p.Name == pack.Name })
		setup.Packs = append(setup.Packs, protocol.Pack{Name: pack.Name, Digest: pack.Digest})
		for i, item := range setup.Items {
			if packs.Owns(pack.Name, item.ID) {
				setup.Items[i] = s.refreshed(item)
			}
		}
	}
	return nil
}
