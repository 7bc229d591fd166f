package instructor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/usererr"
)

// DrawsIncident is true of the target that stands for a new generated incident.
func DrawsIncident(target string) bool { return strings.EqualFold(target, incident.Name) }

// withIncidentIDs gives each generated incident among the targets the id that its learners will report.
func (a Assigner) withIncidentIDs(assignment Assignment) ([]string, error) {
	targets := slices.Clone(assignment.Targets)
	var each bool
	var err error
	assignment.Incident.Seed, each, err = parseSeed(assignment.Seed)
	if err != nil {
		return nil, err
	}
	for i, target := range targets {
		own := each && DrawsIncident(target)
		if id, isOwn := ownIncident(target); isOwn {
			target = id
			own = true
		}
		if !DrawsIncident(target) && !incident.IsID(target) {
			continue
		}
		catalogue, err := a.Course.Incidents()
		if err != nil {
			return nil, err
		}
		var spec incident.Spec
		if DrawsIncident(target) {
			spec, err = catalogue.Validated(assignment.Incident)
		} else {
			spec, err = catalogue.ParseID(target)
		}
		if err != nil {
			return nil, err
		}
		targets[i] = spec.ID()
		if own {
			targets[i] = protocol.OwnPrefix + spec.ID()
		}
		if len(targets[i]) > protocol.MaxName {
			return nil, usererr.Errorf("an assignment's id may have %d characters, and an incident's has its topics in it; name fewer", protocol.MaxName)
		}
		// A suggestion among the chapters and labs would hide that no fault fits.
		if _, err := catalogue.Draw(spec); err != nil {
			return nil, err
		}
	}
	return targets, nil
}

// ownIncident takes the id of an item that gives each seat a seed, and returns that of the incident that it is named after.
func ownIncident(id string) (string, bool) {
	lab, hasPrefix := strings.CutPrefix(strings.ToLower(id), protocol.OwnPrefix)
	return lab, hasPrefix && incident.IsID(lab)
}

func (a Assigner) setOwnIncident(item *protocol.Item, lab string) error {
	catalogue, err := a.Course.Incidents()
	if err != nil {
		return err
	}
	spec, err := catalogue.ParseID(lab)
	item.Title = fmt.Sprint("An incident of your own, at level ", spec.Level)
	item.Lab = true
	item.Seed = spec.Seed
	item.SeedEach = true
	return err
}
