package instructor

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/lessons"
)

// The values of an assignment's variant, besides a name.
const (
	EachVariant = "each"
	SameVariant = "same"
)

// None takes a time, the points or the late rule away.
const None = "none"

// An Assignment is what an instructor asks for. Each setting that is empty stays as it is.
type Assignment struct {
	Targets  []string // labs, and chapters with their labs
	TextOnly *bool    // chapters come without their labs
	Variant  string
	Groups   []string // whose times these are; a new item is for them alone
	Opens    string   // This and the next four are as they were typed.
	Due      string
	Closes   string
	Points   string
	Late     string
	Position string        // first, last, or a number from 1
	Incident incident.Spec // for the target that draws one
	Seed     string        // of an incident or an exam: a number, or each
	Minutes  *int          // of an exam
}

// An Assigner changes a class's list of chapters and labs.
type Assigner struct {
	Client *protocol.Client
	Course *course.Course
	Packs  course.PackStore
	Now    time.Time
}

// Assign adds to the end of the list, and changes in its place what is there already.
func (a Assigner) Assign(ctx context.Context, assignment Assignment) (protocol.Setup, error) {
	var err error
	assignment.Targets, err = withExamIDs(assignment.Targets)
	if err != nil {
		return protocol.Setup{}, err
	}
	if err := checkDrawFlags(assignment); err != nil {
		return protocol.Setup{}, err
	}
	assignment.Targets, err = a.withIncidentIDs(assignment)
	if err != nil {
		return protocol.Setup{}, err
	}
	if err := a.checkPacks(assignment.Targets); err != nil {
		return protocol.Setup{}, err
	}
	known, err := a.Client.Groups(ctx)
	if err != nil {
		return protocol.Setup{}, err
	}
	assignment.Groups, err = findGroups(assignment.Groups, known)
	if err != nil {
		return protocol.Setup{}, err
	}
	return a.Client.Change(ctx, func(setup *protocol.Setup) error {
		if err := a.apply(setup, assignment); err != nil {
			return err
		}
		return a.uploadPacks(ctx, setup)
	})
}

// Unassign takes a chapter's labs off the list too, for some groups or for everyone. Their results are kept, and come back with them.
func (a Assigner) Unassign(ctx context.Context, targets, groups []string) (protocol.Setup, error) {
	known, err := a.Client.Groups(ctx)
	if err != nil {
		return protocol.Setup{}, err
	}
	return a.Client.Change(ctx, func(setup *protocol.Setup) error {
		if err := a.remove(setup, targets, groups, known); err != nil {
			return err
		}
		return a.uploadPacks(ctx, setup)
	})
}

func (a Assigner) remove(setup *protocol.Setup, targets, groups, known []string) error {
	var assigned []string
	named := slices.Clone(known) // An item may name a group that a newer roster lacks.
	for _, item := range setup.Items {
		assigned = append(assigned, item.ID)
		for _, g := range item.Groups {
			if !protocol.HasGroup(named, g.Group) {
				named = append(named, g.Group)
			}
		}
	}
	ids, err := a.assignedIDs(targets, assigned)
	if err != nil {
		return err
	}
	groups, err = findGroups(groups, named)
	if err != nil {
		return err
	}
	forEveryone := len(groups) == 0 || slices.Contains(groups, Everyone)
	var kept []protocol.Item
	for _, item := range setup.Items {
		stays := !slices.Contains(ids, item.ID)
		if !stays && !forEveryone {
			item, stays = withoutGroups(item, groups, known)
		}
		if stays {
			kept = append(kept, item)
		}
	}
	setup.Items = kept
	return nil
}

// assignedIDs lists those of the targets, and of their labs, that are assigned. Each target must have one.
func (a Assigner) assignedIDs(targets, assigned []string) ([]string, error) {
	targets, err := withExamIDs(targets)
	if err != nil {
		return nil, err
	}
	var all []string
	for _, target := range targets {
		chapter, _ := a.Course.Chapter(target) // The target may be a lab.
		ids := append([]string{strings.ToLower(target)}, chapter.Labs...)
		ids = slices.DeleteFunc(ids, func(id string) bool { return !slices.Contains(assigned, id) })
		if len(ids) == 0 {
			return nil, usererr.Wrap(suggest.Unknown("assignment", target, assigned))
		}
		all = append(all, ids...)
	}
	return all, nil
}

func withoutItems(items []protocol.Item, ids []string) []protocol.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item protocol.Item) bool { return slices.Contains(ids, item.ID) })
}

func (a Assigner) apply(setup *protocol.Setup, assignment Assignment) error {
	ids, err := a.targetIDs(*setup, assignment)
	if err != nil {
		return err
	}
	for _, id := range ids {
		at := slices.IndexFunc(setup.Items, func(item protocol.Item) bool { return item.ID == id })
		isNew := at < 0
		if isNew {
			at = len(setup.Items)
			setup.Items = append(setup.Items, protocol.Item{ID: id, AssignedAt: a.Now})
		}
		if err := a.change(&setup.Items[at], assignment, isNew, !a.hasLabAmong(id, ids)); err != nil {
			return err
		}
	}
	if assignment.Position == "" {
		return nil
	}
	return moveItems(setup, ids, assignment.Position)
}

func (a Assigner) change(item *protocol.Item, assignment Assignment, isNew, alone bool) error {
	var err error
	switch lab, isOwn := ownIncident(item.ID); {
	case IsExam(item.ID):
		err = setExam(item, assignment, isNew)
	case isOwn:
		err = a.setOwnIncident(item, lab)
	default:
		a.refresh(item)
	}
	if err != nil {
		return err
	}
	if err := a.setSchedules(item, assignment, isNew); err != nil {
		return err
	}
	if err := setMarking(item, assignment, alone); err != nil {
		return err
	}
	if item.Exam != "" {
		return checkWindows(*item, assignment)
	}
	if item.Lab && !item.SeedEach && assignment.Variant != "" {
		if err := a.setVariant(item, assignment.Variant); err != nil {
			return usererr.Errorf("%s: %w", item.ID, err)
		}
	}
	return nil
}

func (a Assigner) hasLabAmong(chapterID string, ids []string) bool {
	chapter, _ := a.Course.Chapter(chapterID) // A lab has no labs.
	return slices.ContainsFunc(chapter.Labs, func(lab string) bool { return slices.Contains(ids, lab) })
}

// targetIDs lists each chapter and lab that the assignment is about, once.
func (a Assigner) targetIDs(setup protocol.Setup, assignment Assignment) ([]string, error) {
	var ids []string
	for _, target := range assignment.Targets {
		named := []string{strings.ToLower(target)}
		chapter, err := a.Course.Chapter(target)
		if err == nil {
			named = append(named, labsOf(chapter, setup, assignment)...)
		} else if err := a.requireLab(target); err != nil {
			return nil, err
		}
		for _, id := range named {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids, nil
}

// requireLab suggests among the chapters too.
func (a Assigner) requireLab(id string) error {
	if _, isOwn := ownIncident(id); isOwn || IsExam(id) {
		return nil
	}
	_, err := a.Course.Summary(id)
	if !usererr.Is(err) {
		return err
	}
	var ids []string
	for _, chapter := range a.Course.Chapters() {
		ids = append(ids, chapter.ID)
		ids = append(ids, chapter.Labs...)
	}
	return usererr.Wrap(suggest.Unknown("chapter or lab", id, ids))
}

// labsOf lists the labs that come with a chapter. A change to a chapter that is on the list does not bring back those that were left out.
func labsOf(chapter lessons.Chapter, setup protocol.Setup, assignment Assignment) []string {
	if assignment.TextOnly != nil {
		if *assignment.TextOnly {
			return nil
		}
		return chapter.Labs
	}
	var listedLabs []string
	for _, item := range setup.Items {
		if slices.Contains(chapter.Labs, item.ID) {
			listedLabs = append(listedLabs, item.ID)
		}
	}
	_, listed := setup.Item(chapter.ID)
	changesVariant := assignment.Variant != "" && len(listedLabs) > 0
	settings := assignment.Opens + assignment.Due + assignment.Closes + assignment.Points + assignment.Late + assignment.Position
	isChange := settings != "" || len(assignment.Groups) > 0 || changesVariant
	if listed && isChange {
		return listedLabs
	}
	return chapter.Labs
}

// refresh takes the title and the variants from the course as it is now. A pinned variant stays, unless the lab has lost it.
func (a Assigner) refresh(item *protocol.Item) {
	if chapter, err := a.Course.Chapter(item.ID); err == nil {
		item.Title = chapter.Title
	}
	lab, err := a.Course.Summary(item.ID)
	if err != nil {
		return
	}
	item.Title = lab.Title
	item.Lab = true
	if !slices.Contains(lab.Variants, item.Pinned()) {
		item.Variants = lab.Variants
		item.Dealt = true
	}
}

func (a Assigner) setVariant(item *protocol.Item, choice string) error {
	lab, err := a.Course.Summary(item.ID)
	if err != nil {
		return err
	}
	switch strings.ToLower(choice) {
	case EachVariant:
		item.Variants = lab.Variants
		item.Dealt = true
		return nil
	case SameVariant:
		choice = cmp.Or(item.Pinned(), lab.Variants[rand.IntN(len(lab.Variants))])
	}
	variant, err := course.Variant(lab.Variants, choice)
	if err != nil {
		return err
	}
	item.Variants = []string{variant}
	item.Dealt = false
	return nil
}

// moveItems puts the items together, in the order of ids, with the first of them at the position.
func moveItems(setup *protocol.Setup, ids []string, position string) error {
	var moved []protocol.Item
	for _, id := range ids {
		item, _ := setup.Item(id) // Each has been added.
		moved = append(moved, item)
	}
	others := withoutItems(setup.Items, ids)
	var at int
	switch strings.ToLower(position) {
	case "first":
		at = 0
	case "last":
		at = len(others)
	default:
		number, err := strconv.Atoi(position)
		if err != nil || number < 1 || number > len(setup.Items) {
			return usererr.Errorf("--position takes first, last, or a number from 1 to %d", len(setup.Items))
		}
		at = min(number-1, len(others))
	}
	setup.Items = slices.Insert(others, at, moved...)
	return nil
}
