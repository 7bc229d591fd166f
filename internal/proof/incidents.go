package proof

import (
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/usererr"
)

// incidentCases draws in the app of each pack's folder among the targets, or else in the course's apps.
func incidentCases(c *course.Course, selection Selection) ([]Claim, error) {
	if selection.Incidents == 0 {
		return nil, nil
	}
	catalogues, err := cataloguesOf(c, selection.Targets)
	if err != nil {
		return nil, err
	}
	var cases []Claim
	for _, catalogue := range catalogues {
		sample, err := catalogue.Sample(selection.Incidents, selection.Seed)
		if err != nil {
			return nil, err
		}
		for _, drawn := range sample {
			cases = append(cases, drawn)
		}
	}
	return cases, nil
}

func cataloguesOf(c *course.Course, targets []string) ([]*incident.Catalogue, error) {
	builtIn, err := c.Incidents()
	if err != nil {
		return nil, err
	}
	var all []*incident.Catalogue
	for _, target := range targets {
		if c.HasLab(target) || !packs.IsFolder(target) {
			continue
		}
		pack, err := packs.FromFolder(target)
		if err != nil {
			return nil, usererr.Wrap(err)
		}
		if pack.App == nil {
			continue
		}
		own, err := builtIn.For(course.TeamApp(pack))
		if err != nil {
			return nil, err
		}
		all = append(all, own)
	}
	if len(all) == 0 {
		all = append(all, builtIn)
	}
	return all, nil
}
