package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	labsession "github.com/podschool/podschool/internal/session"
)

func (b *bench) captures(msg tea.KeyPressMsg) bool {
	if b.shell == nil && !b.starting() && key.Matches(msg, keyInterrupt) {
		return b.asking() // There is no shell for it to interrupt.
	}
	return b.asking() || b.inShell && !b.prefixed
}

func (b *bench) input(msg tea.Msg) {
	if b.asking() {
		b.reply(msg)
		return
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		b.press(msg)
	case tea.PasteMsg:
		b.prefixed = false
		if b.inShell {
			b.scrolling = false
			b.toShell(msg)
		}
	case tea.MouseMsg:
		b.point(msg)
	}
}

func (b *bench) press(msg tea.KeyPressMsg) {
	prefixed := b.prefixed
	b.prefixed = false
	switch {
	case key.Matches(msg, keyPrefix) && !prefixed:
		b.prefixed, b.scrolling = true, false
	case b.scrolling && b.inShell:
		b.scrollShell(msg)
	case b.inShell && (!prefixed || key.Matches(msg, keyPrefix)):
		b.toShell(msg)
	case prefixed:
		b.obeyPrefixed(msg)
	default:
		b.obey(msg)
	}
}

// obeyPrefixed has every key that costs the learner something. Those need the prefix in the panel too,
// where a command that was meant for the shell, such as "k get ds proxy", would otherwise spell them.
func (b *bench) obeyPrefixed(msg tea.KeyPressMsg) {
	offersHelp := b.running() && b.marked()
	switch {
	case key.Matches(msg, keyStop) && b.job != nil:
		b.job.stop()
	case b.job.asking() && !key.Matches(msg, keyQuit):
		b.job.answer(key.Matches(msg, keyYes))
		b.draw()
	case key.Matches(msg, keyReset, keyStop):
		b.resetOrStop(msg)
	case key.Matches(msg, tabs[hintsTab].key) && offersHelp && b.job == nil && (b.showing(hintsTab) || len(b.hints) == 0):
		b.choose(hintsTab)
		b.takeHint()
	case key.Matches(msg, tabs[debriefTab].key) && offersHelp && b.debrief == "" && !b.status.Passed:
		b.ask("The debrief gives the fix away. Show it?", func() {
			b.choose(debriefTab)
			b.loadDebrief()
		})
	default:
		b.obey(msg)
	}
}

func (b *bench) resetOrStop(msg tea.KeyPressMsg) {
	switch {
	case b.job != nil:
	case key.Matches(msg, keyReset) && !b.running():
		b.reset()
	case b.sealed():
	case key.Matches(msg, keyReset):
		b.ask("Discard the cluster and start again? Your files are kept.", b.reset)
	case b.status.State != labsession.None:
		b.ask("Remove the cluster, with your work in it?", b.stop)
	}
}

// obey takes a key of the panel, or one that follows the prefix.
func (b *bench) obey(msg tea.KeyPressMsg) {
	reachable := append(b.pages(), shellTab)
	switch at := slices.IndexFunc(reachable, func(t tab) bool { return key.Matches(msg, tabs[t].key) }); {
	case key.Matches(msg, keyQuit), key.Matches(msg, keyEscape) && b.shell == nil && !b.running():
		b.back()
	case key.Matches(msg, keyHand) && b.class.Joined():
		b.toggleHand()
	case key.Matches(msg, keyReset, keyStop):
		b.notice = "Press ctrl+g first, and then " + msg.String() + "."
	case b.rebuilding():
		b.pager.scroll(msg)
	case at >= 0:
		b.choose(reachable[at])
	case key.Matches(msg, keyFocus) && b.inShell:
		b.inShell = false
	case key.Matches(msg, keyFocus):
		b.enterShell()
	case key.Matches(msg, keyZoom):
		b.zoomed = !b.zoomed
		b.draw()
	case b.shell != nil && key.Matches(msg, keyScrollBack) && (b.inShell || !key.Matches(msg, keyPageUp)):
		b.inShell, b.scrolling = true, true
		b.shell.ScrollBack(b.layout().shell.Dy() / 2)
	case key.Matches(msg, keyCheck):
		b.checkOrSubmit()
	default:
		b.browse(msg)
	}
}

func (b *bench) checkOrSubmit() {
	switch {
	case b.job != nil:
	case b.incident != nil && b.incident.underWay():
		b.incident.askForCause()
	case b.running() && b.marked():
		// The result is in the panel.
		b.inShell = b.inShell && b.layout().wide
		b.turnTo(objectivesTab)
		b.check(true)
	}
}

// choose shows a tab. It takes no hint, and gives no fix away.
func (b *bench) choose(t tab) {
	if t == shellTab {
		b.enterShell()
		return
	}
	b.inShell = b.inShell && b.layout().wide && t != objectivesTab
	b.turnTo(t)
	if t == debriefTab && b.debrief == "" && b.running() && b.status.Passed {
		b.loadDebrief()
	}
}

// browse takes the keys that move about in the panel, and so leaves the shell.
func (b *bench) browse(msg tea.KeyPressMsg) {
	b.inShell = b.inShell && !key.Matches(msg, keyUp, keyDown, keyPageDown)
	switch {
	case b.inShell:
	case key.Matches(msg, keyEnter) && b.section() != "":
		b.readSection()
	case key.Matches(msg, keyEnter):
		b.enterShell()
	case b.tab == objectivesTab && key.Matches(msg, keyUp):
		b.selectObjective(b.objective - 1)
	case b.tab == objectivesTab && key.Matches(msg, keyDown):
		b.selectObjective(b.objective + 1)
	default:
		b.pager.scroll(msg)
	}
}

func (b *bench) selectObjective(at int) {
	b.objective = max(0, min(at, len(b.results(b.lab))-1))
	b.turnTo(objectivesTab)
}

func (b *bench) scrollShell(msg tea.KeyPressMsg) {
	switch page := b.layout().shell.Dy() - 1; {
	case key.Matches(msg, keyUp):
		b.shell.ScrollBack(1)
	case key.Matches(msg, keyDown):
		b.shell.ScrollBack(-1)
	case key.Matches(msg, keyPageUp):
		b.shell.ScrollBack(page)
	case key.Matches(msg, keyPageDown):
		b.shell.ScrollBack(-page)
	case key.Matches(msg, keyBack, keyEnter):
		b.scrolling = false
		b.shell.ScrollBack(-b.shell.View().Back)
	default:
		b.scrolling = false
		b.toShell(msg)
	}
}
