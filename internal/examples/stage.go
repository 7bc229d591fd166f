package examples

import (
	"cmp"
	"context"
	"regexp"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/lessons"
)

var (
	createCommand    = regexp.MustCompile(`^(\w+=|kubectl( -n \S+)? (create|apply|run|expose|autoscale|scale|set env|set resources|config set-context|wait crd))`)
	temporaryCommand = regexp.MustCompile(`\$\(| --rm\b`)
	errorOutput      = regexp.MustCompile(`(?m)^(error|Error|The .* is invalid)`)
)

// Stage runs the commands of a chapter that make its objects, and none that read, break or delete.
// A command that depends on one that was left out fails, which is not an error.
func Stage(ctx context.Context, chapter lessons.Chapter, dir string) error {
	ctx, cancel := await.Within(ctx, commandTimeout)
	defer cancel()
	t, err := openTerminal(ctx, chapter, dir)
	if chapter.Pack != "" {
		return err // It gets only its operators, which are the course's.
	}
	if err == nil {
		err = t.createObjects(ctx, chapter.Examples())
	}
	return cmp.Or(context.Cause(ctx), err)
}

func (t *terminal) createObjects(ctx context.Context, examples []lessons.Example) error {
	for _, example := range examples {
		var err error
		if example.File != "" {
			err = t.save(example)
		} else if createsObjects(example) {
			_, err = t.run(ctx, example.Command)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func createsObjects(example lessons.Example) bool {
	return createCommand.MatchString(example.Command) &&
		!temporaryCommand.MatchString(example.Command) &&
		!errorOutput.MatchString(example.Output)
}
