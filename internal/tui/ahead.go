package tui

import (
	"reflect"
	"slices"

	"github.com/podschool/podschool/internal/school"
	"github.com/podschool/podschool/labs"
)

// ahead is the cluster that is prepared while the learner reads.
type ahead struct {
	lab    *labs.Lab // it outlasts a keeper that has failed, so that there is no second try
	keeper *school.Keeper
}

// prepareAhead is called at each sign that the learner is there.
func (s *session) prepareAhead() {
	if s.ahead.keeper != nil {
		s.ahead.keeper.Nudge()
	}
	id := s.likelyNext()
	if id == "" || s.ahead.lab != nil && s.ahead.lab.ID == id {
		return
	}
	// Whatever goes wrong here goes wrong again at the start, which says so.
	lab, err := s.school().Lab(id)
	if err != nil {
		return
	}
	if s.ahead.lab != nil && s.ahead.lab.Pack.Name == lab.Pack.Name && reflect.DeepEqual(s.ahead.lab.Needs(), lab.Needs()) {
		s.ahead.lab = lab
		return
	}
	s.dropAhead(s.ahead.keeper)
	s.ahead.lab = lab
	keeper, err := s.school().StartKeeper(id)
	if keeper == nil || err != nil {
		return
	}
	s.ahead.keeper = keeper
	go func() { // not a task, since quitting does not wait for it
		defer s.recoverPanic()
		if keeper.Wait() == nil {
			s.post(func() { s.dropAhead(keeper) })
		}
	}()
}

// dropAhead spares a later keeper than the one given.
func (s *session) dropAhead(keeper *school.Keeper) {
	if keeper != nil && keeper == s.ahead.keeper {
		keeper.Release()
		s.ahead = ahead{}
	}
}

// likelyNext is the first lab still to pass: of the chapter that is open, or from a lab onward that is passed or has its debrief open.
func (s *session) likelyNext() string {
	var candidates []school.LabEntry
	switch top := s.top().(type) {
	case *reader:
		for _, chapter := range s.outline.Chapters {
			if chapter.ID == top.chapter.ID && top.page.lines != nil {
				candidates = chapter.Labs
			}
		}
	case *bench:
		for _, chapter := range s.outline.Chapters {
			candidates = append(candidates, chapter.Labs...)
		}
		at := slices.IndexFunc(candidates, func(lab school.LabEntry) bool { return lab.ID == top.lab.ID })
		if at < 0 || top.tab != debriefTab && !top.status.Passed || top.sealed() {
			return ""
		}
		candidates = candidates[at:]
		if top.status.Passed {
			candidates = candidates[1:] // The outline may not know yet.
		}
	}
	if at := slices.IndexFunc(candidates, func(lab school.LabEntry) bool { return lab.Status != school.Passed }); at >= 0 {
		return candidates[at].ID
	}
	return ""
}
