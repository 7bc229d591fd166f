package proof

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
)

// namesTasks is true of "tasks" and of "tasks/ID", unless that is a folder here.
func namesTasks(target string) bool {
	top, _, _ := strings.Cut(target, "/")
	_, err := os.Stat(target)
	return top == task.Dir && err != nil
}

func taskCases(c *course.Course, target string, seed uint64) ([]Claim, error) {
	tasks, err := namedTasks(c, target)
	if err != nil {
		return nil, usererr.Wrap(err)
	}
	// Each seed gives a task other neighbours on its cluster.
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(tasks), reflect.Swapper(tasks))
	var cases []Claim
	for _, t := range tasks {
		taskCase := task.Case{Task: t, Seed: seed}
		if err := taskCase.Validate(); err != nil {
			return nil, usererr.Wrap(err)
		}
		cases = append(cases, taskCase)
	}
	return cases, nil
}

func namedTasks(c *course.Course, target string) ([]*task.Task, error) {
	_, id, _ := strings.Cut(target, "/")
	if id == "" {
		return c.Tasks()
	}
	t, err := c.Task(id)
	return []*task.Task{t}, err
}
