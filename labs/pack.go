package labs

import (
	"io/fs"
	"strings"
)

// A Pack is where a lab comes from, if not from the course. Such a lab is a stranger's:
// its scripts run apart, and its cluster has the node guard.
type Pack struct {
	Name   string
	Images []string // its own, which only kind can run
}

// ID is what the course calls a chapter or a lab of the pack. No id of the course's own has a dot.
func (p Pack) ID(id string) string { return p.Name + "." + id }

// Load is the function Load, for a lab of the pack.
func (p Pack) Load(fsys fs.FS, dir string) (*Lab, error) {
	lab, err := Load(fsys, dir)
	if err == nil {
		lab.ID, lab.Pack = p.ID(strings.ToLower(lab.ID)), p
	}
	return lab, err
}

// Pack is that of the case's lab.
func (c Case) Pack() Pack { return c.lab.Pack }
