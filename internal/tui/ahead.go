package tui

import (
	"reflect"
	"slices"

	labsession "github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/labs"
)

// ahead is the cluster that is prepared while the learner reads.
type ahead struct {
	lab       *labs.Lab // it outlasts a prewarmer that has failed, so that there is no second try
	prewarmer *labsession.Prewarmer
}

// prepareAhead is called at each sign that the learner is there.
func (s *session) prepareAhead() {
	if s.ahead.prewarmer != nil {
		s.ahead.prewarmer.KeepAlive()
	}
	id := s.likelyNext()
	if id == "" || s.ahead.lab != nil && s.ahead.lab.ID == id {
		return
	}
	// Whatever goes wrong here goes wrong again at the start, which says so.
	lab, err := s.app.Course.Lab(id)
	if err != nil {
		return
	}
	if s.ahead.lab != nil && s.ahead.lab.Pack.Name == lab.Pack.Name && reflect.DeepEqual(s.ahead.lab.Needs(), lab.Needs()) {
		s.ahead.lab = lab
		return
	}
	s.dropAhead(s.ahead.prewarmer)
	s.ahead.lab = lab
	prewarmer, err := s.app.Session.StartPrewarmer(id)
	if prewarmer == nil || err != nil {
		return
	}
	s.ahead.prewarmer = prewarmer
	go func() { // not a task, since quitting does not wait for it
		defer s.recoverPanic()
		if prewarmer.Wait() == nil {
			s.post(func() { s.dropAhead(prewarmer) })
		}
	}()
}

// dropAhead spares a later prewarmer than the one given.
func (s *session) dropAhead(prewarmer *labsession.Prewarmer) {
	if prewarmer != nil && prewarmer == s.ahead.prewarmer {
		prewarmer.Stop()
		s.ahead = ahead{}
	}
}

// likelyNext is the first lab still to pass: of the chapter that is open, or from a lab onward that is passed or has its debrief open.
func (s *session) likelyNext() string {
	var candidates []study.LabEntry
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
		at := slices.IndexFunc(candidates, func(lab study.LabEntry) bool { return lab.ID == top.lab.ID })
		if at < 0 || top.tab != debriefTab && !top.status.Passed || top.sealed() {
			return ""
		}
		candidates = candidates[at:]
		if top.status.Passed {
			candidates = candidates[1:] // The outline may not know yet.
		}
	}
	if at := slices.IndexFunc(candidates, func(lab study.LabEntry) bool { return lab.Status != study.LabPassed }); at >= 0 {
		return candidates[at].ID
	}
	return ""
}
