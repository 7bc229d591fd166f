package tui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/class/member"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/tui/theme"
)

const handIsUp = "Your hand is up."

// hear takes the class as it now is. A new message shows on whatever screen is open.
func (s *session) hear(m member.Status) {
	if _, atHome := s.top().(*home); s.class.Joined() && m.Message != s.class.Message && m.Message != "" && !atHome {
		s.notice = display.Message(m.Setup)
	}
	if s.notice == handIsUp && !m.Hand {
		s.notice = ""
	}
	s.class = m
}

// afterSync runs off the loop. Whether the class can be reached changes no file, so no refresh would notice it.
func (s *session) afterSync(err error) {
	problem := s.app.Class.Status().Problem
	s.post(func() { s.offline, s.class.Problem = err, problem })
}

func (s *session) handKey() key.Binding {
	if s.class.Hand {
		return meaning(keyHand, "lower your hand")
	}
	return keyHand
}

func (s *session) toggleHand() {
	s.class.Hand = !s.class.Hand
	up := s.class.Hand
	s.store(func(ctx context.Context) error { return s.app.Class.SetHand(ctx, up, "") })
	switch {
	case s.offline != nil:
		s.notice = "The class cannot be reached, so the instructor cannot see this yet. It is queued."
	case up:
		s.notice = handIsUp
	default:
		s.notice = "Your hand is down."
	}
}

func (s *session) unfinished() []protocol.Item {
	return slices.DeleteFunc(slices.Clone(s.class.Items), s.class.Finished)
}

func (s *session) openAssignment(item protocol.Item) {
	_, chapterErr := s.app.Course.Chapter(item.ID)
	switch _, labErr := s.app.Course.Summary(item.ID); {
	case chapterErr == nil:
		s.openTask(study.Task{Kind: study.Read, Chapter: item.ID})
	case labErr == nil:
		s.openLab(item.ID)
	default:
		s.complain(fmt.Errorf("%s is not in this podschool; wait for the class's packs to arrive, or else upgrade it", item.ID))
	}
}

// classLines are the class's part of a header.
func (s *session) classLines() []string {
	width := min(s.width, maxTextWidth)
	text := theme.Hang("  ", display.Seat(s.class), width)
	if s.class.Message != "" {
		text += "\n" + theme.Hang("  ", display.Message(s.class.Setup), width)
	}
	if s.offline != nil {
		text += "\n  " + theme.Warning.Render(fmt.Sprintf("Out of touch, with %s queued.", theme.Count(s.class.Queued, "result")))
	}
	return strings.Split(text, "\n")
}

func (s *session) assignmentLine(item protocol.Item) string {
	return display.Done(s.class.Finished(item)) + " " + pad(display.Assignment(item), 44) + " " + display.DueTime(item, s.app.Now())
}

// assignments is the learner's view of their class.
type assignments struct {
	*session
	cursor int
}

func (*assignments) title() string { return "Your class" }
func (a *assignments) show()       { a.refresh() }

func (a *assignments) keys() []key.Binding {
	return []key.Binding{keyEnter, keyDown, a.handKey(), keyBack, keyHelp}
}

func (a *assignments) selected() int { return max(0, min(a.cursor, len(a.class.Items)-1)) }

func (a *assignments) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keyBack):
		a.back()
	case key.Matches(press, keyHand):
		a.toggleHand()
	case key.Matches(press, keyEnter) && len(a.class.Items) > 0:
		a.openAssignment(a.class.Items[a.selected()])
	default:
		a.cursor = a.selected() + cursorStep(msg, a.height)
	}
}

func (a *assignments) view() (string, *tea.Cursor) {
	notes := display.Restrictions(a.class.Setup)
	if a.offline != nil {
		notes = strings.TrimSpace(plain.Line(a.offline.Error()) + ". " + notes)
	}
	header := append([]string{""}, a.classLines()...)
	if notes != "" {
		header = append(header, strings.Split(theme.Hang("  ", notes, a.width), "\n")...)
	}
	var lines []string
	for i, item := range a.class.Items {
		lines = append(lines, pointer(i == a.selected(), a.assignmentLine(item)))
	}
	if lines == nil {
		lines = []string{"  Nothing is assigned yet."}
	}
	return strings.Join(slices.Concat(header, []string{""}, lines[firstShown(a.selected(), len(lines), a.height-len(header)-1):]), "\n"), nil
}
