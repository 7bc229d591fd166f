package course

import (
	"context"
	"fmt"
	"strings"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/examples"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

const (
	// PlaygroundWorkers is how many workers a playground has by default.
	PlaygroundWorkers = 2
	// EmptySuffix, after a chapter's id, asks for its cluster and files without its objects, which the reader will create.
	EmptySuffix = "-empty"
	// AppPrefix, before an app's name, asks for a cluster with that app in it.
	AppPrefix = "app+"
	// noChapter is the name of the playground that belongs to no chapter.
	noChapter = "empty"
)

const playgroundBrief = `A fresh cluster of your own, with %s. Nothing is graded, and nothing counts for your progress. %s

- ` + "`kubectl create deployment try --image=podschool.test/web:1.0`" + ` runs the course's web server. The image ` + "`podschool.test/tools:1.0`" + ` has a shell, curl and nslookup.
- An Ingress or a Gateway of the class ` + "`podschool`" + ` gets an address. ` + "`kubectl -n ingress-system port-forward service/ingress-controller 8080:80`" + ` lets your own curl reach every Ingress.
- ` + "`podschool why`" + ` explains whatever is wrong in the cluster.
- ` + "`podschool node stop NODE`" + ` cuts a worker's power.
- ` + "`podschool reset`" + ` starts afresh.
`

// clusterSizes is indexed by the number of workers.
var clusterSizes = []string{"one node", "one worker", "two workers", "three workers"}

// Playground describes a cluster with no objectives. If name is a chapter's id, it holds that chapter's example objects.
func (c *Course) Playground(name string, workers int) (*labs.Lab, error) {
	if workers < 0 || workers > blueprint.MaxWorkers {
		return nil, usererr.Errorf("a playground can have from 0 to %d workers", blueprint.MaxWorkers)
	}
	if app, isApp := strings.CutPrefix(name, AppPrefix); isApp {
		return c.appPlayground(app)
	}
	id, withoutObjects := strings.CutSuffix(name, EmptySuffix)
	if id == "" || id == noChapter {
		return playground(lessons.Chapter{ID: noChapter}, nil, workers, ""), nil
	}
	chapter, err := c.Chapter(id)
	if err != nil {
		return nil, err
	}
	files := exampleFiles(chapter)
	contents := "It holds the example objects of the chapter **%s**, and the shell has that chapter's files."
	// A pack's examples are never run.
	if withoutObjects || chapter.Pack != "" {
		chapter.ID += EmptySuffix
		chapter.Text = ""
		contents = "It is ready for the examples of the chapter **%s**, and the shell has that chapter's files."
	}
	return playground(chapter, files, workers, fmt.Sprintf(contents, chapter.Title)), nil
}

func (c *Course) appPlayground(name string) (*labs.Lab, error) {
	catalogue, err := c.Incidents()
	if err != nil {
		return nil, err
	}
	named, err := catalogue.Validated(incident.Spec{Level: 1, App: name})
	if err != nil {
		return nil, err
	}
	spec, err := catalogue.Playground(named.App)
	if err != nil {
		return nil, err
	}
	spec.Name = AppPrefix + named.App
	spec.Brief = fmt.Sprintf(playgroundBrief, clusterSizes[spec.Workers], spec.Brief)
	return labs.Playground(spec), nil
}

func playground(chapter lessons.Chapter, files map[string]string, workers int, contents string) *labs.Lab {
	return labs.Playground(labs.PlaygroundSpec{
		Name:    chapter.ID,
		Brief:   fmt.Sprintf(playgroundBrief, clusterSizes[workers], contents),
		Workers: workers,
		Metrics: chapter.Metrics,
		Files:   files,
		Pack:    labs.Pack{Name: chapter.Pack, Images: chapter.Images},
		Stage:   func(ctx context.Context, dir string) error { return examples.Stage(ctx, chapter, dir) },
	})
}

func exampleFiles(chapter lessons.Chapter) map[string]string {
	files := map[string]string{}
	for _, example := range chapter.Examples() {
		if example.File != "" {
			files[example.File] = example.Content
		}
	}
	return files
}
