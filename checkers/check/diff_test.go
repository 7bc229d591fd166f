package check

import "testing"

func TestAChangedCommandIsShownAsItWasTyped(t *testing.T) {
	got := difference{path: "command", now: []any{"date > file && web"}}.String()
	if want := `command was not set, and is ["date > file && web"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
