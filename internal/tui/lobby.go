package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A lobby says how an interview goes, and begins or resumes one.
type lobby struct {
	*session
	options  studyinterview.Options
	entering bool
}

func newLobby(s *session, options studyinterview.Options) *lobby {
	return &lobby{session: s, options: options}
}

func (*lobby) title() string { return "Mock interview" }
func (l *lobby) show()       { l.refresh() }

func (l *lobby) keys() []key.Binding {
	keys := []key.Binding{meaning(keyEnter, "begin")}
	if l.agenda.OpenInterview.Open() {
		keys = []key.Binding{meaning(keyEnter, "resume"), keyAnew}
	}
	keys = append(keys, meaning(keyRaise, "minutes"), keyTopics)
	if l.agenda.LastInterview.ID != "" {
		keys = append(keys, keyLastReport)
	}
	return append(keys, keyBack, keyHelp)
}

func (l *lobby) input(msg tea.Msg) {
	const step = 5
	switch press, _ := msg.(tea.KeyPressMsg); {
	case l.entering:
	case key.Matches(press, keyBack):
		l.back()
	case key.Matches(press, keyEnter, keyAnew):
		l.enter(key.Matches(press, keyAnew))
	case key.Matches(press, keyLower):
		l.options.Minutes = max(studyinterview.MinMinutes, l.options.Minutes-step)
	case key.Matches(press, keyRaise):
		l.options.Minutes = min(studyinterview.MaxMinutes, l.options.Minutes+step)
	case key.Matches(press, keyTopics):
		l.open(l.topics())
	case key.Matches(press, keyLastReport) && l.agenda.LastInterview.ID != "":
		l.open(newReport(l.session, l.agenda.LastInterview))
	}
}

func (l *lobby) topics() *picker {
	all := []entry{{text: "All chapters", open: func() { l.options.Topics = nil }}}
	for _, chapter := range l.app.Course.Chapters() {
		at := slices.Index(l.options.Topics, chapter.ID)
		all = append(all, entry{text: display.Done(at >= 0) + " " + pad(chapter.ID, 14) + chapter.Title, open: func() {
			if at >= 0 {
				l.options.Topics = slices.Delete(l.options.Topics, at, at+1)
			} else {
				l.options.Topics = append(l.options.Topics, chapter.ID)
			}
		}})
	}
	return newPicker(l.session, "Add a topic, or take one out", all)
}

// enter reads the progress and the running lab only once it has the seat, since until then another terminal may change them.
func (l *lobby) enter(anew bool) {
	l.entering = true
	l.spawn(func() {
		var agenda study.Agenda
		seat, err := studyinterview.Lock(l.ctx, l.app.Home)
		if err == nil {
			agenda, err = l.app.Study.Agenda(l.ctx)
			if err != nil {
				err = errors.Join(err, seat.Close())
			}
		}
		now := readStanding(l.ctx, l.app)
		l.post(func() {
			l.entering = false
			if l.complain(err) {
				return
			}
			l.statuses.outdate()
			l.bench.sync(now)
			record := agenda.OpenInterview
			record.Pauses++
			if anew || !record.Open() {
				record = studyinterview.Draw(agenda.Learner, l.options)
				l.bench.dropIncident()
			}
			l.agenda = agenda
			l.open(l) // The keys may have been opened meanwhile.
			l.beginInterview(record, seat)
		})
	})
}

func (l *lobby) view() (string, *tea.Cursor) {
	width := min(l.width, 80)
	item := func(name, text string) string {
		return theme.Hang("  "+theme.Accent.Bold(true).Render(pad(name, 10)), text, width)
	}
	topics, order := "all chapters", "your weakest first"
	if len(l.options.Topics) > 0 {
		topics = strings.Join(l.options.Topics, ", ")
	}
	if l.options.Seed != nil {
		order = fmt.Sprintf("drawn by the seed %d", *l.options.Seed)
	}
	lines := []string{""}
	offer := fmt.Sprintf("%d minutes on %s, %s.", l.options.Minutes, topics, order)
	if open := l.agenda.OpenInterview; open.Open() {
		lines = append(lines, theme.Hang("  ", theme.Bold.Render("An interview is paused, with "+display.Clock(open.Left())+" left."), width))
		offer = "A new one would drop it: " + offer
	}
	incidents := "A broken cluster, with no hints and no live grade. Fix it, name the cause, and submit once. The clock stops while it starts, and while it is graded."
	if studyinterview.Incidents(l.options.Minutes) == 0 {
		incidents = "None: there is no time for one in so few minutes."
	}
	return strings.Join(append(lines, theme.Hang("  ", offer, width), "",
		item("Aloud", "Say your answer, then tick the points of a model answer that you made. That is self-assessed."),
		item("Graded", "A choice, a number, a selector or a manifest. You have one try."),
		item("Incidents", incidents), "",
		theme.Hang("  ", "Leaving pauses the clock, and the report counts the pauses.", width),
	), "\n"), nil
}
