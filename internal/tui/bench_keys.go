package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
)

func (b *bench) keys() (keys []key.Binding) {
	switch {
	case b.asking():
		return []key.Binding{keyYes, keyNo}
	case b.scrolling && b.inShell:
		return []key.Binding{keyScroll, keyPageDown, meaning(keyBack, "back to the prompt")}
	case b.rebuilding() && !b.prefixed:
		keys = append(keys, keyScroll)
	case !b.inShell && (b.running() || b.shell != nil):
		keys = append(keys, keyShell)
	}
	if b.inShell && !b.prefixed {
		keys = append(keys, keyPrefix)
	}
	leave := meaning(keyQuit, "course")
	if b.incident != nil {
		leave = meaning(keyQuit, "interview")
	}
	cancel := b.guarded(meaning(keyStop, "cancel"))
	switch {
	case b.job.asking():
		return append(keys, b.guarded(keyYes), b.guarded(keyDecline), cancel, leave, keyHelp)
	case b.rebuilding():
		return append(keys, cancel, leave, keyHelp)
	case !b.running():
		return slices.Concat(keys, []key.Binding{b.guarded(meaning(keyReset, "start again")), leave}, b.tabKeys(briefTab), []key.Binding{keyHelp})
	case b.job != nil:
		keys = append(keys, cancel)
	case b.incident != nil && b.incident.underWay():
		keys = append(keys, keySubmit)
	case b.solved():
		keys = append(keys, b.tabKeys(debriefTab)...)
	case b.marked():
		keys = append(keys, keyCheck)
	}
	if !b.inShell && b.tab == objectivesTab {
		keys = append(keys, keyDown)
		if b.section() != "" {
			keys = append(keys, meaning(keyEnter, "read about it"))
		}
	}
	if b.showing(hintsTab) {
		keys = append(keys, b.guarded(meaning(tabs[hintsTab].key, "take a hint")))
	}
	keys = append(keys, leave)
	if b.class.Joined() {
		keys = append(keys, b.handKey())
	}
	for _, t := range b.pages() {
		if t != debriefTab || b.job != nil || !b.solved() {
			keys = append(keys, b.tabKeys(t)...)
		}
	}
	if b.job == nil && !b.sealed() {
		keys = append(keys, b.guarded(keyReset), b.guarded(keyStop))
	}
	return append(keys, keyFocus, keyZoom, keyScrollBack, keyHelp)
}

// tabKeys is the key of a tab, unless that is shown already.
func (b *bench) tabKeys(t tab) []key.Binding {
	if b.showing(t) {
		return nil
	}
	return []key.Binding{tabs[t].key}
}

// guarded labels a key that needs the prefix in the panel too. In the shell the footer begins with the prefix.
func (b *bench) guarded(binding key.Binding) key.Binding {
	if !b.inShell && !b.prefixed {
		binding.SetHelp(keyPrefix.Help().Key+" "+binding.Help().Key, binding.Help().Desc)
	}
	return binding
}
