package labs

import (
	"fmt"
	"io/fs"
	"maps"
	"strings"
)

// These are the steps that create a pack's app, and that wait for it.
const (
	AppObjects = setupDir + "/00-app.yaml"
	AppWait    = setupDir + "/00-await-app.sh"
)

// A Pack is where a lab comes from, if not from the course. Such a lab is not trusted:
// its scripts run in a subprocess, and its cluster has the node guard.
type Pack struct {
	Name   string
	Images []string // its own, which only kind can run
}

// ID is what the course calls a chapter or a lab of the pack. No id of the course's own has a dot.
func (p Pack) ID(id string) string { return p.Name + "." + id }

// Load loads a lab of the pack, as the function Load does.
func (p Pack) Load(fsys fs.FS, dir string) (*Lab, error) {
	return p.LoadWith(fsys, dir, nil)
}

// LoadWith is Load, with further files.
func (p Pack) LoadWith(fsys fs.FS, dir string, files map[string]string) (*Lab, error) {
	folder, err := readFolder(fsys, dir, func(name string) string { return name })
	if err != nil {
		return nil, err
	}
	maps.Copy(folder.files, files)
	lab, err := folder.load()
	if err != nil {
		return nil, err
	}
	if lab.RealNodes {
		return nil, fmt.Errorf("%s: real_nodes: %w; remove the key", lab.folder.path(manifestName), errNoNodeShellInPacks)
	}
	lab.ID = p.ID(strings.ToLower(lab.ID))
	lab.Pack = p
	return lab, nil
}

// Pack returns the pack that the case's lab comes from.
func (c Case) Pack() Pack { return c.lab.Pack }
