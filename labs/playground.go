package labs

import (
	"context"
	"maps"
	"path"
)

// PlaygroundID is the id of every playground.
const PlaygroundID = "playground"

// A PlaygroundSpec is what a playground starts with.
type PlaygroundSpec struct {
	Name    string // becomes the one variant
	Brief   string
	Workers int
	Metrics bool
	Pack    Pack
	Files   map[string]string                           // for the learner, by name
	Steps   map[string]string                           // by their paths in a lab's folder
	Stage   func(ctx context.Context, dir string) error // fills the fresh cluster in dir, in place of any steps
}

// Playground is a lab with no objectives.
func Playground(spec PlaygroundSpec) *Lab {
	files := map[string]string{}
	maps.Copy(files, spec.Steps)
	for name, content := range spec.Files {
		files[path.Join(learnerFiles, name)] = content
	}
	return &Lab{
		ID:       PlaygroundID,
		Title:    "Playground",
		Brief:    spec.Brief,
		Pack:     spec.Pack,
		workers:  spec.Workers,
		metrics:  spec.Metrics,
		variants: []variant{{Name: spec.Name}},
		folder:   folder{files: files},
		stage:    spec.Stage,
	}
}

// Graded is false only of a playground.
func (l *Lab) Graded() bool { return len(l.Objectives) > 0 }
