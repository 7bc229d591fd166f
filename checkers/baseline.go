package checkers

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/internal/await"
)

// A Baseline is what the grader noted when it handed the cluster to the learner. It is stored as JSON.
type Baseline struct {
	Handover string                                  `json:"handover"` // a mark in the audit log
	Objects  map[string][]fingerprint                `json:"objects,omitempty"`
	Counters map[string]counter                      `json:"counters,omitempty"`
	Before   map[string][]*unstructured.Unstructured `json:"before,omitempty"` // by listing
	Grants   grants                                  `json:"grants,omitempty"`
	System   []fingerprint                           `json:"system,omitempty"` // the cluster's own objects
}

// A listing is the objects of a resource in a namespace.
type listing struct{ resource, namespace string }

func (l listing) String() string { return qualified(l.namespace, l.resource) }

// HandOver ends a lab's set-up. Whatever happens after it is the learner's doing, or the control plane's.
func (g *Grader) HandOver(ctx context.Context) (Baseline, error) {
	ctx, cancel := await.Within(ctx, roundLimit)
	defer cancel()
	baseline := Baseline{Objects: map[string][]fingerprint{}, Counters: map[string]counter{}, Before: map[string][]*unstructured.Unstructured{}}
	s, err := g.newScene(ctx)
	if err != nil {
		return baseline, err
	}
	baseline.System = s.systemFingerprints()
	for _, objective := range g.objectives {
		for _, c := range objective.Traffic {
			baseline.Counters[c.String()], err = c.startCounting(s, fmt.Sprintf("traffic-%s-%s-%d", c.Namespace, c.Service, c.Port), 0)
			if err != nil {
				return baseline, err
			}
		}
		for _, c := range objective.Unchanged {
			baseline.Objects[c.Namespace] = c.fingerprints(s)
		}
		if len(objective.Access) > 0 || len(objective.NoGain) > 0 {
			baseline.Grants = s.grants()
		}
		for _, l := range objective.remembers() {
			baseline.Before[l.String()] = []*unstructured.Unstructured{}
			for _, o := range s.list(l.resource, l.namespace) {
				o.SetManagedFields(nil)
				baseline.Before[l.String()] = append(baseline.Before[l.String()], o.Unstructured)
			}
		}
	}
	baseline.Handover, err = g.markAuditLog(ctx)
	return baseline, errors.Join(s.err, err)
}

// remembers lists what an objective's checks will want to see as it was.
func (o Objective) remembers() (all []listing) {
	states, execs := slices.Clone(o.State), slices.Clone(o.Exec)
	for _, d := range o.Drills {
		states, execs = append(states, d.State...), append(execs, d.Exec...)
	}
	for _, c := range execs {
		all = slices.Concat(all, c.That.recalls(), c.Observed.recalls())
	}
	for _, c := range states {
		all = slices.Concat(all, c.Where.recalls(), c.All.recalls(), c.Any.recalls(), c.Observed.recalls())
	}
	for _, c := range o.Admission {
		all = append(all, c.That.recalls()...)
	}
	for _, c := range o.Conduct {
		all = append(all, c.Never.recalls()...)
	}
	for _, c := range o.Selector {
		all = append(append(all, c.Picks.recalls()...), listing{c.Resource, c.Namespace})
	}
	return all
}

// before is list, at the handover.
func (s *scene) before(resource, namespace string) (found []object) {
	stored, ok := s.baseline.Before[listing{resource, namespace}.String()]
	if !ok {
		s.fail(fmt.Errorf("%s were not recorded when the lab began; before() takes two plain strings", listing{resource, namespace}))
	}
	for _, o := range stored {
		found = append(found, object{o, resource})
	}
	return found
}
