package school

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/lessons"
)

// The values of an assignment's variant, besides a name.
const (
	EachVariant = "each"
	SameVariant = "same"
)

// NoDue takes an assignment's due time away.
const NoDue = "none"

// An Assignment is what an instructor asks for. Each setting that is empty stays as it is.
type Assignment struct {
	Targets  []string // labs, and chapters with their labs
	TextOnly *bool    // chapters come without their labs
	Variant  string
	Due      string // as it was typed
	Position string // first, last, or a number from 1
}

// Assign adds to the end of the class's list, and changes in its place what is there already.
func (s *School) Assign(ctx context.Context, client *protocol.Client, a Assignment) (protocol.Setup, error) {
	if err := s.checkPacks(a.Targets); err != nil {
		return protocol.Setup{}, err
	}
	return client.Change(ctx, func(setup *protocol.Setup) error {
		if err := s.applyAssignment(setup, a); err != nil {
			return err
		}
		return s.handOutPacks(ctx, client, setup)
	})
}

// Unassign takes a chapter's labs along. Their results are kept, and come back with them.
func (s *School) Unassign(ctx context.Context, client *protocol.Client, targets []string) (protocol.Setup, error) {
	return client.Change(ctx, func(setup *protocol.Setup) error {
		var assigned []string
		for _, item := range setup.Items {
			assigned = append(assigned, item.ID)
		}
		for _, target := range targets {
			chapter, _ := s.Chapter(target) // A lab is no chapter.
			ids := append([]string{strings.ToLower(target)}, chapter.Labs...)
			if !slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(assigned, id) }) {
				return Mistake{suggest.Unknown("assignment", target, assigned)}
			}
			setup.Items = slices.DeleteFunc(setup.Items, func(item protocol.Item) bool { return slices.Contains(ids, item.ID) })
		}
		return s.handOutPacks(ctx, client, setup)
	})
}

func (s *School) applyAssignment(setup *protocol.Setup, a Assignment) error {
	var due time.Time
	if a.Due != "" && !strings.EqualFold(a.Due, NoDue) {
		var err error
		due, err = parseDue(a.Due, s.Now())
		if err != nil {
			return Mistake{err}
		}
	}
	ids, err := s.targetIDs(*setup, a)
	if err != nil {
		return err
	}
	for _, id := range ids {
		at := slices.IndexFunc(setup.Items, func(item protocol.Item) bool { return item.ID == id })
		if at < 0 {
			at = len(setup.Items)
			setup.Items = append(setup.Items, protocol.Item{ID: id, AssignedAt: s.Now()})
		}
		item := s.refreshed(setup.Items[at])
		if a.Due != "" {
			item.Due = due
		}
		if item.Lab && a.Variant != "" {
			item, err = s.withVariant(item, a.Variant)
			if err != nil {
				return mistakef("%s: %w", id, err)
			}
		}
		setup.Items[at] = item
	}
	if a.Position == "" {
		return nil
	}
	return moveItems(setup, ids, a.Position)
}

// targetIDs lists each chapter and lab that the assignment is about, once.
func (s *School) targetIDs(setup protocol.Setup, a Assignment) (ids []string, err error) {
	for _, target := range a.Targets {
		named := []string{strings.ToLower(target)}
		if chapter, err := s.Chapter(target); err == nil {
			named = append(named, labsOf(chapter, setup, a)...)
		} else if _, err := s.Summary(target); err != nil {
			return nil, s.unknownTarget(target, err)
		}
		for _, id := range named {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids, nil
}

// labsOf gives the labs that come with a chapter. A change to a chapter that is on the list does not bring back those that were left out.
func labsOf(chapter lessons.Chapter, setup protocol.Setup, a Assignment) []string {
	if a.TextOnly != nil && *a.TextOnly {
		return nil
	}
	_, listed := setup.Item(chapter.ID)
	var listedLabs []string
	for _, item := range setup.Items {
		if slices.Contains(chapter.Labs, item.ID) {
			listedLabs = append(listedLabs, item.ID)
		}
	}
	changes := a.Due != "" || a.Position != "" || a.Variant != "" && len(listedLabs) > 0
	if listed && changes && a.TextOnly == nil {
		return listedLabs
	}
	return chapter.Labs
}

// refreshed takes the title and the variants from the course as it is now. A pinned variant stays, unless the lab has lost it.
func (s *School) refreshed(item protocol.Item) protocol.Item {
	if chapter, err := s.Chapter(item.ID); err == nil {
		item.Title = chapter.Title
	}
	if lab, err := s.Summary(item.ID); err == nil {
		item.Title = lab.Title
		item.Lab = true
		if !slices.Contains(lab.Variants, item.Pinned()) {
			item.Variants = lab.Variants
			item.Dealt = true
		}
	}
	return item
}

func (s *School) withVariant(item protocol.Item, choice string) (protocol.Item, error) {
	lab, err := s.Summary(item.ID)
	if err != nil {
		return item, err
	}
	switch strings.ToLower(choice) {
	case EachVariant:
		item.Variants = lab.Variants
		item.Dealt = true
		return item, nil
	case SameVariant:
		choice = cmp.Or(item.Pinned(), lab.Variants[rand.IntN(len(lab.Variants))])
	}
	name, err := find("variant", choice, lab.Variants, func(name string) string { return name })
	item.Variants = []string{name}
	item.Dealt = false
	return item, err
}

// moveItems puts the items together, in the order of ids, with the first of them at the position.
func moveItems(setup *protocol.Setup, ids []string, position string) error {
	var moved []protocol.Item
	for _, id := range ids {
		item, _ := setup.Item(id) // Each has been added.
		moved = append(moved, item)
	}
	others := slices.DeleteFunc(slices.Clone(setup.Items), func(item protocol.Item) bool { return slices.Contains(ids, item.ID) })
	var at int
	switch strings.ToLower(position) {
	case "first":
		at = 0
	case "last":
		at = len(others)
	default:
		number, err := strconv.Atoi(position)
		if err != nil || number < 1 || number > len(setup.Items) {
			return mistakef("--position takes first, last, or a number from 1 to %d", len(setup.Items))
		}
		at = min(number-1, len(others))
	}
	setup.Items = slices.Insert(others, at, moved...)
	return nil
}

// unknownTarget suggests among the chapters too.
func (c *Course) unknownTarget(id string, err error) error {
	if !errors.As(err, new(Mistake)) {
		return err
	}
	var ids []string
	for _, chapter := range c.Chapters {
		ids = append(append(ids, chapter.ID), chapter.Labs...)
	}
	return Mistake{suggest.Unknown("chapter or lab", id, ids)}
}
