package incident

import (
	"cmp"
	"slices"
	"sync"

	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// anyApp says that a change applies to a team's app too, and has what differs there.
// Its condition takes the place of the change's own, and of its programs.
type anyApp struct {
	Where  string            `toml:"where"`
	Patch  map[string]string `toml:"patch"`
	Notice string            `toml:"notice"`
	Do     string            `toml:"do"`
}

func (c Change) forAnyApp() Change {
	c.Programs = nil
	c.Where = c.AnyApp.Where
	if c.AnyApp.Patch != nil {
		c.Patch = c.AnyApp.Patch
	}
	return c
}

// A TeamApp is the app of a pack.
type TeamApp struct {
	Pack   labs.Pack
	Digest string // of the pack
	Load   func() (*teamapp.App, error)
}

// With is the catalogue with some teams' apps too. Those are drawn only when they are named, so a seed gives everyone the same.
func (c *Catalogue) With(apps []TeamApp) *Catalogue {
	with := *c
	with.teams = map[string]func() (*Catalogue, error){}
	for _, app := range apps {
		with.teams[teamapp.ID(app.Pack.Name)] = sync.OnceValues(func() (*Catalogue, error) { return c.For(app) })
	}
	return &with
}

// For is a catalogue with one team's app alone, and with the changes that apply to any app.
func (c *Catalogue) For(team TeamApp) (*Catalogue, error) {
	loaded, err := team.Load()
	if err != nil {
		return nil, usererr.Errorf("the app of the pack %s does not load: %w", team.Pack.Name, err)
	}
	app, err := newTeamApp(team.Pack, loaded)
	if err != nil {
		return nil, err
	}
	own := &Catalogue{Apps: []*App{app}, digest: team.Digest}
	own.sites = sync.OnceValues(own.findSites)
	for _, original := range c.Faults {
		if original.AnyApp != nil {
			fault := *original
			fault.Change = original.forAnyApp()
			fault.Notice = cmp.Or(fault.AnyApp.Notice, fault.Notice)
			fault.Do = cmp.Or(fault.AnyApp.Do, fault.Do)
			own.Faults = append(own.Faults, &fault)
		}
	}
	for _, n := range c.noise {
		if n.AnyApp != nil {
			own.noise = append(own.noise, &noise{Text: n.Text, Change: n.forAnyApp()})
		}
	}
	for _, s := range c.shortcuts {
		if s.AnyApp != nil {
			own.shortcuts = append(own.shortcuts, &shortcut{ID: s.ID, Fails: s.Fails, Cause: s.Cause, Change: s.forAnyApp()})
		}
	}
	index, err := own.sites()
	own.Faults = slices.DeleteFunc(own.Faults, func(fault *Fault) bool { return len(index.byFault[fault]) == 0 })
	return own, err
}

// shownAt is the fault as it shows at a workload, or nil if nothing would show it there.
// Where no request needs a workload, only a fault that keeps its pods from being ready does.
func (f *Fault) shownAt(w *Workload) *Fault {
	switch {
	case w.team == nil || !f.breaksRequests() || len(w.requests()) > 0:
		return f
	case f.Stage == "" || f.Stage == "running":
		return nil
	}
	unready := *f
	unready.Fails = "ready"
	return &unready
}

// Playground is a cluster with one of the apps in it, healthy.
func (c *Catalogue) Playground(name string) (labs.PlaygroundSpec, error) {
	own, err := c.catalogueOf(name)
	if err != nil {
		return labs.PlaygroundSpec{}, err
	}
	app := own.Apps[slices.IndexFunc(own.Apps, func(app *App) bool { return app.Name == name })]
	spec := labs.PlaygroundSpec{Brief: app.About, Workers: app.Workers, Metrics: len(app.Autoscalers()) > 0, Pack: app.pack}
	if app.team != nil {
		spec.Steps = app.team.Steps()
		return spec, nil
	}
	spec.Steps = map[string]string{}
	addSteps(spec.Steps, app, nil, app.manifests)
	return spec, nil
}

// catalogueOf is the one that draws incidents in an app.
func (c *Catalogue) catalogueOf(app string) (*Catalogue, error) {
	if load, isTeams := c.teams[app]; isTeams {
		return load()
	}
	return c, nil
}
