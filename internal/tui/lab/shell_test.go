package lab

import (
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/tui/state"
)

func TestTheShellOpensWithWhatTheStartHadToSay(t *testing.T) {
	status := session.Status{
		State:   session.Running,
		Cluster: "embedded",
		Reason:  "kind did not come up",
		Kept:    []string{"/work/web.yaml.edited-1"},
	}
	greeting := New(Deps{Current: &state.CurrentLab{Status: status}, Class: &state.Class{}}).greeting()
	for _, want := range []string{"web.yaml.edited-1", "embedded cluster, because kind did not come up"} {
		if !strings.Contains(greeting, want) {
			t.Errorf("%q is not in %q", want, greeting)
		}
	}
}
