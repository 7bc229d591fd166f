package instructor

import (
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/app/apptest"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/usererr"
)

func TestAnIncidentIsAssignedUnderTheIDThatLearnersReport(t *testing.T) {
	a := newAssigner(apptest.Open(t))
	assignment := Assignment{
		Targets:  []string{"Incident", "INCIDENT-01-9+probes+dns"},
		Incident: incident.Spec{Level: 2, App: "shop"},
		Seed:     "7",
	}
	var err error
	assignment.Targets, err = a.withIncidentIDs(assignment)
	apptest.Must(t, err)
	var setup protocol.Setup
	apptest.Must(t, a.apply(&setup, assignment))
	if got := listing(setup); got != "incident-2-7+shop:1 incident-1-9+dns+probes:1" {
		t.Errorf("got %s", got)
	}

	_, err = a.withIncidentIDs(Assignment{Targets: []string{"incident"}, Incident: incident.Spec{Level: 1, App: "shop", Topics: []string{"rbac"}}})
	if !usererr.Is(err) || !strings.Contains(err.Error(), "no fault fits") {
		t.Errorf("got %v", err)
	}
}
