package tui

import (
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/plain"
	labsession "github.com/podschool/podschool/internal/session"
	studyinterview "github.com/podschool/podschool/internal/study/interview"
	"github.com/podschool/podschool/internal/tui/theme"
	"github.com/podschool/podschool/labs"
)

// An incident is the step of an interview that is worked on the bench. It has what comes before and after that.
type incident struct {
	*interview
	id      string
	lab     *labs.Lab // nil until it is loaded
	phase   phase
	cleared bool
	report  checkers.Report
	pager   pager
}

type phase int

const (
	working phase = iota
	naming
	grading
	withheld // submitted, and the grading was cut short
	graded
)

func newIncident(of *interview) *incident {
	i, lab := &incident{interview: of, id: studyinterview.IncidentID(of.record, of.at), pager: newPager()}, of.step().Lab
	later(of.session, func() (*labs.Lab, error) { return of.app.Course.Lab(lab) }, func(lab *labs.Lab) {
		i.lab = lab
		if i.submitted() {
			i.phase = withheld
		}
		i.show()
	})
	return i
}

func (i *incident) onBench() bool { return i.status.Incident == i.id }

// underWay is true while the clock runs.
func (i *incident) underWay() bool {
	return i.phase <= naming && !i.submitted() && i.onBench() && i.bench.running()
}

func (i *incident) mayWorkOn() bool { return i.record.Left() > 0 }

func (i *incident) submitted() bool { return i.step().Cause != "" }

// maySkip is false of an incident that can be submitted.
func (i *incident) maySkip() bool { return i.phase == withheld || i.phase <= naming && !i.underWay() }

func (i *incident) captures(msg tea.KeyPressMsg) bool {
	return (i.phase == grading || i.phase == naming && i.mayWorkOn()) && key.Matches(msg, keyBack, keyEnd)
}

func (i *incident) keys() (keys []key.Binding) {
	switch {
	case i.lab == nil, i.phase == grading:
	case i.phase == graded:
		keys = append(keys, meaning(keyEnter, "next"))
	case i.phase == withheld:
		keys = append(keys, meaning(keyEnter, "grade it"))
	case i.phase == naming:
		keys = append(keys, digits(len(i.lab.Suspects()), "name the cause"), keyNoCause)
		if i.mayWorkOn() {
			keys = append(keys, meaning(keyBack, "back to the cluster"))
		}
	case i.underWay():
		keys = append(keys, meaning(keyEnter, "back to the cluster"), keySubmit)
	default:
		keys = append(keys, meaning(keyEnter, "start the cluster"))
	}
	if i.maySkip() {
		keys = append(keys, meaning(keyGiveUp, "skip it"))
	}
	return keys
}

func (i *incident) input(msg tea.Msg) {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case i.maySkip() && key.Matches(press, keyGiveUp):
		i.ask("Skip this incident? It will not be graded.", func() {
			i.clearAway()
			i.skip()
		})
	case i.lab == nil:
	case i.phase == graded && key.Matches(press, keyEnter):
		i.advance()
	case i.phase == withheld && key.Matches(press, keyEnter):
		i.grade()
	case i.phase == working && key.Matches(press, keyEnter):
		i.enter()
	case i.phase == working && key.Matches(press, keySubmit) && i.underWay():
		i.askForCause()
	case i.phase == naming && key.Matches(press, keyBack):
		i.phase = working
		i.enter()
	case i.phase == naming && key.Matches(press, keyNoCause):
		i.ask("Submit with no cause named? You submit once.", func() { i.submit("") })
	case i.phase == naming && key.Matches(press, digits(len(i.lab.Suspects()), "")):
		i.ask("Submit with cause "+press.String()+"? You submit once.", func() { i.submit(i.lab.Suspects()[digit(press)]) })
	default:
		i.pager.scroll(msg)
	}
}

func (i *incident) enter() {
	switch b := i.bench; {
	case i.onBench() && (b.rebuilding() || b.running()):
		i.goToBench()
	case b.job != nil:
		i.complain(errors.New("the last lab's cluster is busy; try again in a moment"))
	case b.running() && !b.solved() && i.status.Incident == "":
		i.ask(plain.Line(i.status.Lab)+" is running. Discard your work in it?", i.start)
	default:
		i.start()
	}
}

func (i *incident) start() {
	i.step().Starts++
	i.save()
	i.bench.start(labsession.Request{Lab: i.lab, Variant: i.step().Variant, Discard: true, Incident: i.id})
	i.goToBench()
}

func (i *incident) goToBench() {
	i.bench.incident = i
	i.bench.enter()
}

func (i *incident) askForCause() {
	i.phase = naming
	i.lab = i.bench.lab // The version that was started has the causes.
	i.open(i.interview)
}

// submit is saved before the grading, so that cutting that short withdraws nothing.
func (i *incident) submit(named string) {
	i.step().Given, i.step().Cause = named, i.lab.Diagnosis(i.step().Variant)
	i.save()
	i.bench.closeShell()
	i.grade()
}

func (i *incident) grade() {
	i.phase = grading
	i.show()
	step := *i.step()
	i.spawn(func() {
		step, report, err := studyinterview.Submit(i.ctx, i.app.Session, i.id, step)
		i.post(func() {
			if i.complain(err) {
				i.phase = withheld
			} else {
				i.phase, i.report, *i.step() = graded, report, step
				i.save()
				i.clearAway()
			}
			i.show()
		})
	})
}

// clearAway removes the incident's cluster, and no other.
func (i *incident) clearAway() {
	if !i.cleared && i.onBench() {
		i.bench.dropIncident()
	}
	i.cleared = true
}

func (i *incident) show() {
	i.pager.resize(i.width, i.height)
	if i.lab != nil {
		i.pager.fill("\n" + i.text(min(i.width, maxTextWidth)))
	}
}

func (i *incident) text(width int) string {
	prose := func(text string) string { return theme.Hang("", text, width) }
	switch step := i.step(); i.phase {
	case working:
		return theme.Bold.Render("A live incident: "+i.lab.Title) + "\n\n" +
			prose("You get a ticket, a cluster and a shell. There is no hint and no grade until you submit, with ctrl+g and then c. Then you name the cause. "+
				"Where the ticket speaks of a check, that is your submission.") + "\n\n" +
			prose("Allow "+theme.Count(i.lab.Minutes, "minute")+". The clock runs only while the cluster does.")
	case naming:
		text := theme.Bold.Render("What was the root cause?") + "\n"
		for at, suspect := range i.lab.Suspects() {
			text += numbered("   ", at, theme.Hang("", plain.Line(suspect), width-choiceIndent))
		}
		return text
	case withheld:
		return prose("You have submitted this incident, and its grading did not end.")
	case grading:
		return prose("Grading, with the clock stopped. Where the fix has to stand a drill, that can take a few minutes.")
	default:
		named := display.Mark(checkers.Passed) + " You named the cause: "
		if step.Given != step.Cause {
			named = display.Mark(checkers.Failed) + " That was not the cause. It was this: "
		}
		return strings.Join([]string{display.Verdict(i.report), prose(named + plain.Line(step.Cause)), display.Report(i.report, width)}, "\n\n")
	}
}

func (i *incident) view() (string, *tea.Cursor) { return i.pager.view(), nil }
