// Package incident generates labs: it plants faults, which are data, in healthy apps. docs/incidents.md has the format.
package incident

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/podschool/podschool/internal/tomlfile"
)

const dir = "incidents"

// A Catalogue is all that incidents are made of. It is safe for concurrent use.
type Catalogue struct {
	Apps   []*App
	Faults []*Fault

	noise     []*noise
	shortcuts []*shortcut
	// Finding where each fault applies takes a moment, and only a draw needs it.
	sites func() (siteIndex, error)

	teams  map[string]func() (*Catalogue, error) // one for each team's app, by its name
	digest string                                // of the pack, in one of those
}

// noise is a harmless change, which a ticket lists among the recent ones.
type noise struct {
	Text string `toml:"text"`
	Change
}

// A shortcut is a change that hides a fault, and that an objective must catch.
type shortcut struct {
	ID    string `toml:"id"`
	Fails string `toml:"fails"`
	Cause string `toml:"cause"` // optional
	Change
}

// Load reads the folder incidents of a course. A course without one has an empty catalogue.
func Load(course fs.FS) (*Catalogue, error) {
	c := &Catalogue{}
	c.sites = sync.OnceValues(c.findSites)
	appFiles, _ := fs.Glob(course, dir+"/apps/*.toml") // Only a bad pattern fails.
	for _, name := range appFiles {
		app, err := loadApp(course, name)
		if err != nil {
			return nil, err
		}
		c.Apps = append(c.Apps, app)
	}
	files, _ := fs.Glob(course, dir+"/*.toml")
	faultFiles, _ := fs.Glob(course, dir+"/faults/*.toml")
	ids := map[string]bool{}
	var problems []error
	for _, name := range slices.Concat(files, faultFiles) {
		problems = append(problems, c.loadChanges(course, name, ids))
	}
	return c, errors.Join(problems...)
}

func (c *Catalogue) loadChanges(course fs.FS, name string, ids map[string]bool) error {
	var content struct {
		Faults    []*Fault    `toml:"fault"`
		Noise     []*noise    `toml:"noise"`
		Shortcuts []*shortcut `toml:"shortcut"`
	}
	file, err := tomlfile.Read(course, name, &content)
	if err != nil {
		return err
	}
	for i, fault := range content.Faults {
		fault.Topic = baseName(name)
		fault.validate(file, fmt.Sprintf("fault.%d.", i), ids)
	}
	c.Faults = append(c.Faults, content.Faults...)
	c.noise = append(c.noise, content.Noise...)
	c.shortcuts = append(c.shortcuts, content.Shortcuts...)
	return file.Err()
}

func baseName(file string) string {
	name := path.Base(file)
	return name[:len(name)-len(path.Ext(name))]
}

// AppNames lists what --app takes.
func (c *Catalogue) AppNames() []string {
	var names []string
	for _, app := range c.Apps {
		names = append(names, app.Name)
	}
	return append(names, slices.Sorted(maps.Keys(c.teams))...)
}

// Topics lists what --topics takes.
func (c *Catalogue) Topics() []string {
	var topics []string
	for _, fault := range c.Faults {
		topics = append(topics, fault.Topic)
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}
