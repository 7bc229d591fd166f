package instructor

import (
	"slices"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/usererr"
)

// Everyone takes the place of a group's name, for the whole class.
const Everyone = "everyone"

// findGroups spells names as the roster does. A part of a name will do, if only one group has it.
func findGroups(names, known []string) ([]string, error) {
	var groups []string
	for _, name := range names {
		folded := protocol.Fold(strings.TrimSpace(name))
		matches := slices.DeleteFunc(slices.Clone(known), func(g string) bool { return !strings.Contains(protocol.Fold(g), folded) })
		if exact := slices.IndexFunc(matches, func(g string) bool { return protocol.Fold(g) == folded }); exact >= 0 {
			matches = matches[exact : exact+1]
		}
		switch {
		case folded == Everyone || folded == "":
			groups = append(groups, Everyone)
		case len(known) == 0:
			return nil, usererr.Errorf("the class has no groups; they come from the sections of `podschool class roster FILE`, or from its --group-column")
		case len(matches) == 0:
			return nil, usererr.Wrap(suggest.Unknown("group", name, known))
		case len(matches) > 1:
			return nil, usererr.Errorf("%q fits both %q and %q; give more of the group's name", name, matches[0], matches[1])
		default:
			groups = append(groups, matches[0])
		}
	}
	return groups, nil
}

// setSchedules changes the times of the groups that the assignment names, or else the item's own.
func (a Assigner) setSchedules(item *protocol.Item, assignment Assignment, isNew bool) error {
	groups := assignment.Groups
	if len(groups) == 0 {
		if err := a.setTimes(&item.Schedule, assignment); err != nil {
			return err
		}
	} else if isNew {
		item.GroupsOnly = true
	}
	for _, group := range groups {
		if err := a.setTimes(scheduleOf(item, group), assignment); err != nil {
			return err
		}
		if group == Everyone {
			item.GroupsOnly = false
		}
	}
	for _, g := range item.Groups {
		if err := checkOrder(g.Or(item.Schedule), item.ID+", for "+g.Group+","); err != nil {
			return err
		}
	}
	return checkOrder(item.Schedule, item.ID)
}

// scheduleOf adds a schedule for a group that has none.
func scheduleOf(item *protocol.Item, group string) *protocol.Schedule {
	if group == Everyone {
		return &item.Schedule
	}
	at := slices.IndexFunc(item.Groups, func(g protocol.GroupSchedule) bool { return protocol.Fold(g.Group) == protocol.Fold(group) })
	if at < 0 {
		at = len(item.Groups)
		item.Groups = append(item.Groups, protocol.GroupSchedule{Group: group})
	}
	return &item.Groups[at].Schedule
}

func (a Assigner) setTimes(schedule *protocol.Schedule, assignment Assignment) error {
	for _, setting := range []struct {
		flag timeFlag
		text string
		time *time.Time
	}{
		{opensFlag, assignment.Opens, &schedule.Opens},
		{dueFlag, assignment.Due, &schedule.Due},
		{closesFlag, assignment.Closes, &schedule.Closes},
	} {
		if setting.text == "" {
			continue
		}
		var err error
		*setting.time, err = setting.flag.parse(setting.text, a.Now)
		if err != nil {
			return usererr.Wrap(err)
		}
	}
	return nil
}

func checkOrder(s protocol.Schedule, what string) error {
	opens := s.Opens.Local().Format(minuteLayout)
	due := s.Due.Local().Format(minuteLayout)
	closes := s.Closes.Local().Format(minuteLayout)
	switch {
	case !s.Due.IsZero() && !s.Opens.Before(s.Due):
		return usererr.Errorf("%s would be due at %s, and not open until %s; change --opens or --due", what, due, opens)
	case !s.Closes.IsZero() && !s.Opens.Before(s.Closes):
		return usererr.Errorf("%s would close at %s, and not open until %s; change --opens or --closes", what, closes, opens)
	case !s.Closes.IsZero() && s.Closes.Before(s.Due):
		return usererr.Errorf("%s would close at %s, before it is due at %s; change --due or --closes", what, closes, due)
	}
	return nil
}

// withoutGroups takes an item away from some groups. It is false if the item is then for nobody.
func withoutGroups(item protocol.Item, groups, known []string) (protocol.Item, bool) {
	if !item.GroupsOnly {
		item.GroupsOnly = true
		for _, group := range known {
			scheduleOf(&item, group)
		}
	}
	item.Groups = slices.DeleteFunc(item.Groups, func(g protocol.GroupSchedule) bool { return protocol.HasGroup(groups, g.Group) })
	return item, len(item.Groups) > 0
}
