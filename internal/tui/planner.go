package tui

import (
	"context"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/internal/display"
	studyplan "github.com/podschool/podschool/internal/study/plan"
	"github.com/podschool/podschool/internal/tui/theme"
)

// A planner shows the plan, and takes its date and its minutes.
type planner struct {
	*document
	field textinput.Model
	set   func(ctx context.Context, typed string) error // while the field is open
}

func newPlanner(s *session) *planner {
	return &planner{document: newDocument(s, "Plan", func(width int, _ bool) (string, error) {
		agenda, err := s.app.Study.Agenda(s.ctx)
		plan := studyplan.New(agenda.Learner, agenda.Goal)
		if plan.Past() {
			return theme.Hang("", display.Countdown(plan)+". Press d to set the next, or x to forget it.", width), err
		}
		return display.Plan(plan, studyplan.MinutesNeeded(agenda.Learner, agenda.Goal), false, width), err
	})}
}

func (p *planner) captures(msg tea.KeyPressMsg) bool { return p.set != nil && msg.Text != "" }

func (p *planner) keys() []key.Binding {
	if p.set != nil {
		return []key.Binding{meaning(keyEnter, "set"), meaning(keyEscape, "cancel")}
	}
	return append([]key.Binding{keyDate, keyMinutes, meaning(keyStop, "no plan")}, p.document.keys()...)
}

func (p *planner) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case p.set != nil && key.Matches(press, keyEscape):
		p.set = nil
	case p.set != nil && key.Matches(press, keyEnter):
		set, typed := p.set, p.field.Value()
		p.change(func(ctx context.Context) error { return set(ctx, typed) })
	case p.set != nil:
		p.field, _ = p.field.Update(msg) // Its commands blink, and read the clipboard.
	case key.Matches(press, keyDate):
		p.ask("The interview's date, as YYYY-MM-DD: ", func(ctx context.Context, typed string) error {
			return studyplan.SetGoal(ctx, p.app.Progress, &typed, nil)
		})
	case key.Matches(press, keyMinutes):
		p.ask("Minutes a day: ", func(ctx context.Context, typed string) error {
			minutes, _ := strconv.Atoi(strings.TrimSpace(typed)) // What is no number is out of range.
			return studyplan.SetGoal(ctx, p.app.Progress, nil, &minutes)
		})
	case key.Matches(press, keyStop):
		p.change(p.app.Progress.ClearGoal)
	default:
		p.document.input(msg)
	}
}

func (p *planner) ask(prompt string, set func(context.Context, string) error) {
	p.field, p.set = newField(), set
	p.field.Prompt = prompt
}

// change leaves the field open after an error.
func (p *planner) change(write func(context.Context) error) {
	later(p.session, func() (struct{}, error) { return struct{}{}, write(p.ctx) }, func(struct{}) {
		p.set = nil
		p.show()
	})
}

func (p *planner) view() (string, *tea.Cursor) {
	text, _ := p.document.view()
	if p.set == nil {
		return text, nil
	}
	_, below, _ := strings.Cut(text, "\n") // The first line is blank, unless it is scrolled.
	return p.field.View() + "\n" + below, p.field.Cursor()
}
