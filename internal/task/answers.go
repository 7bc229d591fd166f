package task

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	answerFile  = regexp.MustCompile(`^answers/(right|wrong)-[a-z0-9-]+\.sh$`)
	failsHeader = regexp.MustCompile(`(?m)^# fails: *(.*)$`)
)

// An answer is a script that does what a learner might.
type answer struct {
	file  string
	fails []string // every objective that it must fail, and so none for a right answer
}

func (a answer) isRight() bool { return strings.HasPrefix(path.Base(a.file), "right-") }

// answers has the right ones first.
func (t *Task) answers() []answer {
	var all []answer
	for _, file := range slices.Sorted(maps.Keys(t.files)) {
		if !answerFile.MatchString(file) {
			continue
		}
		a := answer{file: file}
		if header := failsHeader.FindStringSubmatch(t.files[file]); header != nil {
			a.fails = strings.Fields(strings.ReplaceAll(header[1], ",", " "))
		}
		all = append(all, a)
	}
	return all
}

func (t *Task) checkAnswers() error {
	all := t.answers()
	for _, a := range all {
		if a.isRight() == (len(a.fails) > 0) {
			return fmt.Errorf("%s: a wrong answer lists all that it fails after `# fails:`, and a right one has no such line", t.path(a.file))
		}
	}
	isNearMiss := func(a answer) bool { return !a.isRight() && t.earned(a.fails) > 0 }
	if !slices.ContainsFunc(all, answer.isRight) || !slices.ContainsFunc(all, isNearMiss) {
		return fmt.Errorf("%s: a task needs a right-*.sh, and a wrong-*.sh that earns a part of it", t.path("answers"))
	}
	return nil
}
