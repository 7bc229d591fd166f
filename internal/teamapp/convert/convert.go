// Package convert makes a pack from a team's manifests, overlay or chart. It touches no cluster and no network.
package convert

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/teamapp"
)

// Options are the arguments of `pack new --from`.
type Options struct {
	Folder     string
	Source     string
	Values     []string // files, for a chart
	RealImages bool
}

// A Report says what became of a source.
type Report struct {
	Pack     packs.Pack
	App      *teamapp.App
	LeftOut  []Note   // whole objects, and calls
	Changed  []Note   // to fit a lab's cluster
	Replaced []string // where a credential was
	Kept     []string // the files that the author had edited
}

// A Note gives one reason for some things.
type Note struct {
	Why  string
	What []string
}

// A conversion goes through the steps of Run.
type conversion struct {
	Options
	Report
	name    string // of the pack
	objects teamapp.Objects
	calls   []teamapp.CallEntry
}

// Run writes nothing unless the whole pack is sound.
func Run(options Options) (Report, error) {
	c := &conversion{Options: options}
	var err error
	c.name, err = packs.NameFor(options.Folder)
	if err != nil {
		return Report{}, err
	}
	folder, err := openFolder(options.Folder)
	if err != nil {
		return Report{}, err
	}
	if err := c.readObjects(); err != nil {
		if strings.HasPrefix(err.Error(), filepath.Clean(options.Source)) {
			return Report{}, err // It names a file of the source.
		}
		return Report{}, fmt.Errorf("%s: %w", options.Source, err)
	}
	c.fitPods()
	c.addMissing()
	c.fitServices()
	c.fitRoutes()
	c.fitPolicies()
	c.inferCalls()
	if !c.RealImages {
		c.castStandIns()
	}
	c.fitResources()
	files, err := c.files(folder)
	if err != nil {
		return Report{}, err
	}
	c.Pack, c.Kept, err = folder.update(files)
	if err != nil {
		return Report{}, err
	}
	c.App, err = c.Pack.App()
	return c.Report, err
}

func addNote(notes []Note, what, why string) []Note {
	at := slices.IndexFunc(notes, func(note Note) bool { return note.Why == why })
	if at < 0 {
		return append(notes, Note{Why: why, What: []string{what}})
	}
	if !slices.Contains(notes[at].What, what) {
		notes[at].What = append(notes[at].What, what)
	}
	return notes
}

func (c *conversion) leaveOut(what, why string) { c.LeftOut = addNote(c.LeftOut, what, why) }

// change notes what was done to an object, if it applies.
func (c *conversion) change(applies bool, o teamapp.Object, how string) {
	if applies {
		c.Changed = addNote(c.Changed, o.GetName(), how)
	}
}

func (c *conversion) remove(o teamapp.Object, why string) {
	c.objects = slices.DeleteFunc(c.objects, func(other teamapp.Object) bool { return other == o })
	c.leaveOut(teamapp.Describe(o), why)
}
