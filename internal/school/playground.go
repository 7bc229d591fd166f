package school

import (
	"context"
	"fmt"
	"strings"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/examples"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

const (
	// PlaygroundWorkers is how many a playground has, unless it is told otherwise.
	PlaygroundWorkers = 2
	// emptyScene names the playground of no chapter.
	emptyScene = "empty"
	// Unbuilt, after a chapter's id, asks for its cluster and files without its objects, which the reader will make.
	Unbuilt = "-empty"
)

var errUngraded = mistakef("the playground has no objectives; `podschool why` diagnoses what is in it, and `podschool start LAB` starts a lab")

const playgroundBrief = `A fresh cluster of your own, with %s. Nothing is graded, and nothing counts for your progress. %s

- ` + "`kubectl create deployment try --image=podschool.test/web:1.0`" + ` runs the course's web server. The image ` + "`podschool.test/tools:1.0`" + ` has a shell, curl and nslookup.
- ` + "`podschool why`" + ` explains whatever is wrong in the cluster.
- ` + "`podschool node stop NODE`" + ` cuts a worker's power.
- ` + "`podschool reset`" + ` starts afresh.
`

// Playground describes a cluster with no objectives. It holds the example objects of a chapter, if scene names one.
func (c *Course) Playground(scene string, workers int) (_ *labs.Lab, err error) {
	if workers < 0 || workers > blueprint.MaxWorkers {
		return nil, mistakef("a playground can have from 0 to %d workers", blueprint.MaxWorkers)
	}
	chapterID, unbuilt := strings.CutSuffix(scene, Unbuilt)
	chapter, holds := lessons.Chapter{ID: emptyScene}, ""
	if chapterID != "" && chapterID != emptyScene {
		chapter, err = c.Chapter(chapterID)
		if err != nil {
			return nil, err
		}
		holds = "It holds the example objects of the chapter **" + chapter.Title + "**, and the shell has that chapter's files."
	}
	files := map[string]string{}
	for _, example := range chapter.Examples() {
		if example.File != "" {
			files[example.File] = example.Content
		}
	}
	if (unbuilt || chapter.Pack != "") && chapter.ID != emptyScene {
		chapter.ID, chapter.Text = chapter.ID+Unbuilt, ""
		holds = "It is ready for the examples of the chapter **" + chapter.Title + "**, and the shell has that chapter's files."
	}
	size := []string{"one node", "one worker", "two workers", "three workers"}[workers]
	return labs.Playground(labs.Scene{
		Name: chapter.ID, Brief: fmt.Sprintf(playgroundBrief, size, holds), Workers: workers, Metrics: chapter.Metrics, Files: files,
		Pack:  labs.Pack{Name: chapter.Pack, Images: chapter.Images},
		Stage: func(ctx context.Context, dir string) error { return examples.Stage(ctx, chapter, dir) },
	}), nil
}
