package labs

import (
	"context"
	"path"
)

// PlaygroundID is the id of every playground.
const PlaygroundID = "playground"

// A Scene is what a playground starts with.
type Scene struct {
	Name    string // becomes the one variant
	Brief   string
	Workers int
	Metrics bool
	Pack    Pack
	Files   map[string]string                           // for the learner, by name
	Stage   func(ctx context.Context, dir string) error // fills the fresh cluster in dir
}

// Playground is a lab with no objectives.
func Playground(scene Scene) *Lab {
	files := map[string]string{}
	for name, content := range scene.Files {
		files[path.Join(learnerFiles, name)] = content
	}
	return &Lab{
		ID:       PlaygroundID,
		Title:    "Playground",
		Brief:    scene.Brief,
		Pack:     scene.Pack,
		workers:  scene.Workers,
		metrics:  scene.Metrics,
		variants: []variant{{Name: scene.Name}},
		folder:   folder{files: files},
		stage:    scene.Stage,
	}
}

// Graded is false only of a playground.
func (l *Lab) Graded() bool { return len(l.Objectives) > 0 }
