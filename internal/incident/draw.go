package incident

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/usererr"
)

const (
	noiseCount = 2
	// MaxSeed keeps the seeds that podschool picks easy to pass on.
	MaxSeed = 1_000_000
)

// An Incident is an app with its faults and its noise.
type Incident struct {
	Spec
	catalogue *Catalogue
	faults    []site // the first hides the second
	noise     []noiseSite
}

// A site is a fault at one workload.
type site struct {
	*Fault
	*edit
	workload *Workload
}

type noiseSite struct {
	*noise
	*edit
	workload *Workload
}

type siteIndex struct {
	byFault map[*Fault][]site
	byApp   map[*App][]site
	noise   map[*App][]noiseSite
}

func (c *Catalogue) findSites() (siteIndex, error) {
	index := siteIndex{map[*Fault][]site{}, map[*App][]site{}, map[*App][]noiseSite{}}
	for _, app := range c.Apps {
		for _, w := range app.Workloads {
			for _, fault := range c.Faults {
				shown := fault.shownAt(w)
				if shown == nil {
					continue
				}
				e, err := fault.at(w)
				if err != nil {
					return index, fmt.Errorf("fault %s at %s: %w", fault.ID, w.Ref(), err)
				}
				if e != nil {
					index.byFault[fault] = append(index.byFault[fault], site{shown, e, w})
					index.byApp[app] = append(index.byApp[app], site{shown, e, w})
				}
			}
			for _, n := range c.noise {
				e, err := n.at(w)
				if err != nil {
					return index, fmt.Errorf("noise %q at %s: %w", n.Text, w.Ref(), err)
				}
				if e != nil {
					index.noise[app] = append(index.noise[app], noiseSite{n, e, w})
				}
			}
		}
	}
	return index, nil
}

// Draw takes a validated Spec. Each fault that fits is as likely as any other.
func (c *Catalogue) Draw(spec Spec) (Incident, error) {
	c, err := c.catalogueOf(spec.App)
	if err != nil {
		return Incident{}, err
	}
	index, err := c.sites()
	if err != nil {
		return Incident{}, err
	}
	d := drawer{spec: spec, index: index, random: rand.New(rand.NewPCG(spec.Seed, uint64(spec.Level)))}
	for _, fault := range shuffled(d.random, c.Faults) {
		if !d.inTopics(fault) {
			continue
		}
		for _, lead := range shuffled(d.random, index.byFault[fault]) {
			if faults := d.around(lead); faults != nil {
				return Incident{Spec: spec, catalogue: c, faults: faults, noise: d.noise(faults)}, nil
			}
		}
	}
	return Incident{}, usererr.Errorf("no fault fits %s; try another level, or leave out --app or --topics", describeFlags(spec))
}

func describeFlags(spec Spec) string {
	text := fmt.Sprint("level ", spec.Level)
	if spec.App != "" {
		text += " in the app " + spec.App
	}
	if len(spec.Topics) > 0 {
		text += " on " + strings.Join(spec.Topics, " or ")
	}
	return text
}

type drawer struct {
	spec   Spec
	index  siteIndex
	random *rand.Rand
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func (d drawer) inTopics(fault *Fault) bool {
	return len(d.spec.Topics) == 0 || slices.Contains(d.spec.Topics, fault.Topic)
}

// around lists the faults of an incident that has this one, or is nil if the flags allow none.
func (d drawer) around(lead site) []site {
	switch {
	case d.spec.App != "" && lead.workload.App.Name != d.spec.App:
		return nil
	case d.spec.Level == 1:
		return []site{lead}
	case !lead.breaksRequests():
		return nil
	case d.spec.Level == 2 && (lead.Far || lead.workload.Client() != nil):
		return []site{lead}
	case d.spec.Level == 2:
		return nil
	}
	partner, found := d.pick([]site{lead}, func(s site) bool {
		return s.workload == lead.workload && (s.hides(lead.Fault) || lead.hides(s.Fault))
	})
	if !found {
		return nil
	}
	faults := []site{lead, partner}
	if partner.hides(lead.Fault) {
		slices.Reverse(faults)
	}
	third, found := d.pick(faults, func(s site) bool { return s.workload != lead.workload })
	if found && d.random.IntN(2) == 0 {
		faults = append(faults, third)
	}
	return faults
}

// pick finds a further fault that can stand beside some others. It prefers the topics that were asked for.
func (d drawer) pick(others []site, wanted func(site) bool) (site, bool) {
	var fitting, preferred []site
	for _, s := range d.index.byApp[others[0].workload.App] {
		clashes := func(other site) bool { return other.Alone || other.Cause == s.Cause || other.conflicts(s.edit) }
		if s.Alone || !s.breaksRequests() || !wanted(s) || slices.ContainsFunc(others, clashes) {
			continue
		}
		fitting = append(fitting, s)
		if d.inTopics(s.Fault) {
			preferred = append(preferred, s)
		}
	}
	if len(preferred) > 0 {
		fitting = preferred
	}
	if len(fitting) == 0 {
		return site{}, false
	}
	return fitting[d.random.IntN(len(fitting))], true
}

func (d drawer) noise(faults []site) []noiseSite {
	if d.spec.Level == 1 {
		return nil
	}
	var picked []noiseSite
	for _, n := range shuffled(d.random, d.index.noise[faults[0].workload.App]) {
		touchesFault := slices.ContainsFunc(faults, func(s site) bool { return s.conflicts(n.edit) })
		repeats := slices.ContainsFunc(picked, func(other noiseSite) bool { return other.noise == n.noise || other.conflicts(n.edit) })
		if len(picked) < noiseCount && !touchesFault && !repeats {
			picked = append(picked, n)
		}
	}
	return picked
}

// DrawMany draws with the same flags and with seeds of its own. Picking among these, and not by more flags,
// gives an incident whose ticket can repeat it and says nothing of why it was picked.
func (c *Catalogue) DrawMany(spec Spec, random *rand.Rand, count int) ([]Incident, error) {
	var all []Incident
	for range count {
		spec.Seed = random.Uint64N(MaxSeed)
		drawn, err := c.Draw(spec)
		if err != nil {
			return nil, err
		}
		all = append(all, drawn)
	}
	return all, nil
}

// Faults begins with the one that shows first.
func (i Incident) Faults() []*Fault {
	var faults []*Fault
	for _, s := range i.faults {
		faults = append(faults, s.Fault)
	}
	return faults
}

// Variant is the name of the lab's only variant, which gives its causes away.
func (i Incident) Variant() string {
	var ids []string
	for _, s := range i.faults {
		ids = append(ids, s.ID)
	}
	return strings.Join(ids, faultSeparator)
}

func (i Incident) app() *App { return i.faults[0].workload.App }
