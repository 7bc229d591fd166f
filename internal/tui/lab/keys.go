package lab

import (
	"charm.land/bubbles/v2/key"

	"github.com/podschool/podschool/internal/tui/keys"
)

var (
	// tmux takes ctrl+b, and screen takes ctrl+a. Shells use ctrl+g only to ring the bell.
	keyPrefix     = keys.New("ctrl+g", "then:", "ctrl+g")
	keyShell      = keys.New("s", "shell", "s", "esc")
	keyCheck      = keys.New("c", "check", "c")
	keyCause      = keys.New("w", "why", "w")
	keyNext       = keys.New("n", "next", "n")
	keyReset      = keys.New("r", "reset", "r")
	keyResume     = keys.New("u", "resume", "u")
	keyStop       = keys.New("x", "stop", "x")
	keyNo         = keys.New("n", "no")
	keyFocus      = keys.New("tab", "shell or panel", "tab")
	keyZoom       = keys.New("z", "zoom", "z")
	keyScrollBack = keys.New("[", "scroll the shell back", "[", "pgup")
)

func (s *Screen) Keys() []key.Binding {
	if s.confirm.Active() {
		return s.confirm.Keys()
	}
	if s.scrollingBack && s.shellFocused {
		return []key.Binding{keys.Scroll, keys.PageDown, keys.As(keys.Back, "back to the prompt")}
	}
	if s.reading() {
		return s.chapter.Keys()
	}
	bindings := s.focusKeys()
	switch {
	case s.Current.Job.Asking():
		bindings = append(bindings, s.withPrefix(keys.Yes), s.withPrefix(keyNo), s.cancelKey(), s.leaveKey())
	case s.Current.Rebuilding():
		if s.chapter != nil {
			bindings = append(bindings, tabs[chapterTab].key)
		}
		bindings = append(bindings, s.cancelKey(), s.leaveKey())
	case !s.Current.Running():
		if s.Current.Lost() {
			bindings = append(bindings, keyResume)
		}
		if !s.Current.Lab.IsSheet() {
			bindings = append(bindings, s.withPrefix(keys.As(keyReset, "start again")))
		}
		bindings = s.appendTabKey(append(bindings, s.leaveKey()), briefTab)
	case s.onSheet():
		bindings = append(bindings, s.sheetKeys()...)
	default:
		bindings = append(bindings, s.runningKeys()...)
	}
	return append(bindings, keys.Help)
}

// focusKeys come first, since they say where the other keys go.
func (s *Screen) focusKeys() []key.Binding {
	var bindings []key.Binding
	switch {
	case s.Current.Rebuilding() && !s.afterPrefix:
		bindings = append(bindings, keys.Scroll)
	case !s.shellFocused && s.shellAvailable():
		bindings = append(bindings, keyShell)
	}
	if s.shellFocused && !s.afterPrefix {
		bindings = append(bindings, keyPrefix)
	}
	return bindings
}

func (s *Screen) runningKeys() []key.Binding {
	current := s.Current
	var bindings []key.Binding
	debriefFirst := current.Job == nil && current.Solved()
	if s.chapter != nil {
		bindings = append(bindings, tabs[chapterTab].key)
	}
	switch {
	case current.Job != nil:
		bindings = append(bindings, s.cancelKey())
	case s.canSubmit():
		bindings = append(bindings, keys.Submit)
	case debriefFirst:
		bindings = append(s.appendTabKey(bindings, debriefTab), s.withPrefix(keyNext))
	case current.GradedLive():
		bindings = append(bindings, keyCheck)
	}
	if !s.shellFocused && s.tab == objectivesTab {
		bindings = append(bindings, keys.Down)
		if s.relatedSection() != "" {
			bindings = append(bindings, keys.As(keys.Enter, "read about it"))
		}
	}
	if s.withholdsCause() && s.tabVisible(objectivesTab) {
		bindings = append(bindings, keyCause)
	}
	if s.tabVisible(hintsTab) {
		bindings = append(bindings, s.withPrefix(keys.As(tabs[hintsTab].key, "take a hint")))
	}
	bindings = append(bindings, s.leaveKey())
	if s.Class.Joined() {
		bindings = append(bindings, s.Class.HandKey())
	}
	for _, t := range s.panelTabs() {
		if t != chapterTab && (t != debriefTab || !debriefFirst) {
			bindings = s.appendTabKey(bindings, t)
		}
	}
	if current.Job == nil && !current.IsIncident() {
		bindings = append(bindings, s.withPrefix(keyReset), s.withPrefix(keyStop))
	}
	return append(bindings, keyFocus, keyZoom, keyScrollBack)
}

func (s *Screen) cancelKey() key.Binding {
	return s.withPrefix(keys.As(keyStop, "cancel"))
}

func (s *Screen) leaveKey() key.Binding {
	if s.Current.Incident != nil {
		return keys.As(keys.Quit, "interview")
	}
	if s.chapterHasItsOwnScreen() {
		return keys.As(keys.Quit, "hide the shell")
	}
	return keys.As(keys.Quit, "course")
}

// appendTabKey leaves out the key of a tab that is visible already.
func (s *Screen) appendTabKey(bindings []key.Binding, t tab) []key.Binding {
	if s.tabVisible(t) {
		return bindings
	}
	return append(bindings, tabs[t].key)
}

// withPrefix labels a key that needs ctrl+g in the panel too. In the shell, the whole footer follows ctrl+g.
func (s *Screen) withPrefix(binding key.Binding) key.Binding {
	if !s.shellFocused && !s.afterPrefix {
		binding.SetHelp(keyPrefix.Help().Key+" "+binding.Help().Key, binding.Help().Desc)
	}
	return binding
}
