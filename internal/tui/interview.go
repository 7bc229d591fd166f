package tui

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/tui/theme"
)

// saveEvery is the seconds of the clock that a killed interview can gain.
const saveEvery = 10

// An interview takes the learner through its steps against the clock. It is paused when it is not on the stack.
type interview struct {
	*session
	record progress.Interview
	seat   io.Closer
	at     int
	stage  stage
	left   bool

	confirmation
}

// A stage is the screen of one step.
type stage interface {
	keys() []key.Binding
	show()
	input(tea.Msg)
	view() (string, *tea.Cursor)
	captures(tea.KeyPressMsg) bool
}

// beginInterview takes the place of the top screen.
func (s *session) beginInterview(record progress.Interview, seat io.Closer) {
	i := &interview{session: s, record: record, seat: seat}
	s.pop()
	s.stack = append(s.stack, i)
	i.advance()
	i.wind()
}

func (i *interview) step() *progress.Step { return &i.record.Steps[i.at] }

// advance goes to the first step that is not done.
func (i *interview) advance() {
	i.at = slices.IndexFunc(i.record.Steps, func(s progress.Step) bool { return !s.Done() })
	if i.at < 0 {
		i.finish()
		return
	}
	topic := i.agenda.Topic(i.step().Chapter)
	switch question, lab := topic.Question(i.step().Question), topic.Lab(i.step().Lab); {
	case question.ID != "":
		i.stage = newCard(i.session, question, func(answered progress.Step) {
			answered.Seconds = i.step().Seconds
			*i.step() = answered
			i.save()
		}, i.advance)
	case lab.Incident:
		i.stage = newIncident(i)
	default: // Another release began this interview.
		i.skip()
		return
	}
	i.save()
	i.show()
	if i.record.Left() == 0 {
		i.timeUp()
	}
}

func (i *interview) skip() {
	i.step().Skipped = true
	i.advance()
}

func (i *interview) wind() {
	i.command(tea.Every(time.Second, func(time.Time) tea.Msg { return effect(i.tick) }))
}

// tick counts seconds, and does not read the time, so that a laptop's sleep costs none.
func (i *interview) tick() {
	if i.left {
		return
	}
	i.wind()
	if i.record.Left() == 0 || i.stopped() {
		return
	}
	i.step().Seconds++
	if i.step().Seconds%saveEvery == 0 {
		i.save()
	}
	if i.record.Left() == 0 {
		i.timeUp()
	}
}

func (i *interview) stopped() bool {
	incident, ok := i.stage.(*incident)
	return ok && !incident.underWay()
}

// timeUp lets the learner finish with an answer that they have given, or submit an incident as it stands.
func (i *interview) timeUp() {
	i.question = ""
	card, _ := i.stage.(*card)
	switch incident, _ := i.stage.(*incident); {
	case card != nil && card.turned, incident != nil && incident.submitted():
	case incident != nil && incident.underWay():
		i.bench.closeShell()
		incident.askForCause()
	default:
		i.finish()
		i.notice = "The time is up."
	}
}

func (i *interview) finish() {
	if incident, ok := i.stage.(*incident); ok {
		incident.clearAway()
	}
	i.record.EndedAt = i.app.Now().UTC().Truncate(time.Second)
	for i.top() != screen(i) {
		i.pop()
	}
	i.replace(newReport(i.session, i.record))
}

func (i *interview) save() {
	record := i.record.Clone()
	i.store(func(ctx context.Context) error { return i.app.Progress.SaveInterview(ctx, record) })
}

func (i *interview) leave() {
	i.left = true
	i.save()
	i.store(func(context.Context) error { return i.seat.Close() })
}

func (i *interview) title() string {
	clock := display.Clock(i.record.Left()) + " left"
	if i.record.Left() == 0 {
		clock = "the time is up"
	} else if i.stopped() {
		clock += ", clock stopped"
	}
	return fmt.Sprintf("Interview, step %d of %d: %s", i.at+1, len(i.record.Steps), clock)
}

func (i *interview) show() { i.stage.show() }

func (i *interview) captures(msg tea.KeyPressMsg) bool {
	return i.asking() || i.stage.captures(msg)
}

func (i *interview) keys() []key.Binding {
	if i.asking() {
		return []key.Binding{keyYes, keyNo}
	}
	keys := i.stage.keys()
	if escape := (tea.KeyPressMsg{Code: tea.KeyEscape}); !i.captures(escape) {
		keys = append(keys, meaning(keyBack, "pause"), keyEnd)
	}
	return append(keys, keyScroll, keyHelp)
}

func (i *interview) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case i.asking():
		i.reply(msg)
	case i.captures(press):
		i.stage.input(msg)
	case key.Matches(press, keyBack):
		i.back()
	case key.Matches(press, keyEnd):
		i.ask("End the interview here, and see its report?", i.finish)
	default:
		i.stage.input(msg)
	}
}

func (i *interview) view() (string, *tea.Cursor) {
	text, cursor := i.stage.view()
	if !i.asking() {
		return text, cursor
	}
	return strings.Join(append(fit(text, i.width, i.height-1), theme.Warning.Bold(true).Render(i.question)), "\n"), nil
}
