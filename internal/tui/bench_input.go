package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/podschool/podschool/internal/school"
)

func (b *bench) captures(tea.KeyPressMsg) bool { return b.inShell && !b.prefixed && b.question == "" }

func (b *bench) keys() (keys []key.Binding) {
	leave := meaning(keyQuit, "course")
	if b.incident != nil {
		leave = meaning(keyQuit, "interview")
	}
	switch {
	case b.question != "":
		return []key.Binding{keyYes, keyNo}
	case b.scrolling && b.inShell:
		return []key.Binding{keyScroll, keyPageDown, meaning(keyBack, "back to the prompt")}
	case b.inShell && !b.prefixed:
		keys = append(keys, keyPrefix)
	case !b.inShell && (b.running() || b.shell != nil):
		keys = append(keys, keyShell)
	}
	switch {
	case b.rebuilding():
		return []key.Binding{keyScroll, meaning(keyStop, "cancel"), leave, keyHelp}
	case !b.running():
		return append(keys, meaning(keyReset, "start again"), leave, keyHelp)
	case b.job != nil:
		keys = append(keys, meaning(keyStop, "cancel"))
	case b.incident != nil && b.incident.underWay():
		keys = append(keys, keySubmit)
	case !b.status.Passed && b.marked():
		keys = append(keys, keyCheck)
	}
	if !b.inShell && b.tab == objectivesTab {
		if keys = append(keys, keyDown); b.section() != "" {
			keys = append(keys, meaning(keyEnter, "read about it"))
		}
	}
	if keys = append(keys, leave); b.class.Joined() {
		keys = append(keys, b.handKey())
	}
	for _, t := range b.pages() {
		if t == hintsTab && b.showing(hintsTab) {
			keys = append(keys, meaning(tabs[t].key, "another hint"))
		} else if !b.showing(t) {
			keys = append(keys, tabs[t].key)
		}
	}
	if b.job == nil && !b.sealed() {
		keys = append(keys, keyReset, keyStop)
	}
	return append(keys, keyFocus, keyZoom, keyScrollBack, keyHelp)
}

func (b *bench) input(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		b.press(msg)
	case tea.PasteMsg:
		if b.inShell {
			b.shell.Paste(msg.Content)
		}
	case tea.MouseMsg:
		b.point(msg)
	}
}

func (b *bench) press(msg tea.KeyPressMsg) {
	prefixed := b.prefixed
	b.prefixed = false
	switch {
	case b.question != "":
		b.reply(msg)
	case key.Matches(msg, keyPrefix) && !prefixed:
		b.prefixed, b.scrolling = b.inShell, false // In the panel it is a harmless habit.
	case b.scrolling && b.inShell:
		b.scrollShell(msg)
	case b.inShell && (!prefixed || key.Matches(msg, keyPrefix)):
		b.shell.Press(uv.Key(msg))
	default:
		b.obey(msg)
	}
}

// obey takes a key of the panel, or one that follows the prefix.
func (b *bench) obey(msg tea.KeyPressMsg) {
	reachable := append(b.pages(), shellTab)
	switch at := slices.IndexFunc(reachable, func(t tab) bool { return key.Matches(msg, tabs[t].key) }); {
	case key.Matches(msg, keyQuit), key.Matches(msg, keyEscape) && b.shell == nil && !b.running():
		b.back()
	case key.Matches(msg, keyStop) && b.job != nil:
		b.job.stop()
	case key.Matches(msg, keyHand) && b.class.Joined():
		b.toggleHand()
	case b.rebuilding():
		b.pager.scroll(msg)
	case at >= 0:
		b.choose(reachable[at], true)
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
	case key.Matches(msg, keyCheck, keyReset, keyStop):
		b.act(msg)
	default:
		b.browse(msg)
	}
}

func (b *bench) act(msg tea.KeyPressMsg) {
	switch {
	case b.job != nil:
	case key.Matches(msg, keyReset) && !b.running():
		b.reset()
	case key.Matches(msg, keySubmit) && b.incident != nil && b.incident.underWay():
		b.incident.askForCause()
	case b.sealed():
	case key.Matches(msg, keyReset):
		b.ask("Discard your work, and start again on a fresh cluster?", b.reset)
	case key.Matches(msg, keyStop) && b.status.State != school.None:
		b.ask("Remove the cluster, with your work in it?", b.stop)
	case key.Matches(msg, keyCheck) && b.running() && b.lab.Graded():
		// The result is in the panel.
		b.inShell = b.inShell && b.layout().wide
		b.turnTo(objectivesTab)
		b.check(true)
	}
}

// choose shows a tab. Its key, unlike a click, also asks for a hint where one is shown already.
func (b *bench) choose(t tab, byKey bool) {
	if t == shellTab {
		b.enterShell()
		return
	}
	more := t == hintsTab && byKey && (b.showing(hintsTab) || len(b.hints) == 0)
	b.inShell = b.inShell && b.layout().wide && t != objectivesTab
	switch b.turnTo(t); {
	case !b.running():
	case more && b.job == nil:
		b.takeHint()
	case t == debriefTab && b.debrief == "" && b.status.Passed:
		b.loadDebrief()
	case t == debriefTab && b.debrief == "":
		b.ask("The debrief gives the fix away. Show it?", b.loadDebrief)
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
		b.shell.Press(uv.Key(msg))
	}
}
