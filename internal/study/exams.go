package study

import (
	"math/rand/v2"
	"slices"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/study/internal/list"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/labs"
)

// taskKey is no lab's id, and no folder's absolute path.
func taskKey(id string) string { return "task/" + id }

// asAttempt lets a task be reviewed as a lab is. Anything less than the whole task is a miss.
func asAttempt(result progress.TaskResult) progress.Attempt {
	if result.Earned == 1 {
		return progress.Attempt{StartedAt: result.At, PassedAt: result.At}
	}
	return progress.Attempt{StartedAt: result.At, FailedAt: result.At}
}

// addTasks gives each topic those of its tasks that have a result. It leaves out any that this release lacks.
func addTasks(topics []Topic, c *course.Course, results []progress.TaskResult) {
	if len(results) == 0 {
		return
	}
	hasResult := map[string]bool{}
	for _, result := range results {
		hasResult[result.Task] = true
	}
	all, _ := c.Tasks() // An exam or practice reports it if they do not load.
	for _, t := range all {
		at := slices.IndexFunc(topics, func(topic Topic) bool { return topic.ID == t.Chapter() })
		if at >= 0 && hasResult[t.ID] {
			summary := labs.Summary{Title: t.Title, Minutes: t.Minutes}
			topics[at].Tasks = append(topics[at].Tasks, Lab{Summary: summary, ID: taskKey(t.ID), Chapter: t.Chapter(), Task: t.ID})
		}
	}
}

// A TaskRecord sums up the results of one task.
type TaskRecord struct {
	ID          string `json:"id"`
	Chapter     string `json:"chapter"`
	Attempts    int    `json:"attempts"`
	Met         bool   `json:"met"` // the last time
	BestSeconds int    `json:"best_seconds,omitempty"`
}

func (l Learner) taskRecords() []TaskRecord {
	records := []TaskRecord{} // a list in JSON, never null
	for _, topic := range l.Topics {
		for _, t := range topic.Tasks {
			attempts := l.attempts[t.ID]
			met := attempts[len(attempts)-1].Passed()
			records = append(records, TaskRecord{ID: t.Task, Chapter: topic.ID, Attempts: len(attempts), Met: met, BestSeconds: l.BestSeconds(t.Task)})
		}
	}
	return records
}

// BestSeconds is the shortest time in which a task was met in practice, or 0 if it never was.
func (l Learner) BestSeconds(id string) int {
	best := 0
	for _, result := range l.tasks {
		timed := result.Task == id && result.Earned == 1 && !result.InExam
		if timed && (best == 0 || result.Seconds < best) {
			best = result.Seconds
		}
	}
	return best
}

// PracticeOrder puts the tasks that are due first, and then those that were last missed. The new ones follow,
// with those of the chapters that were read ahead, and then the rest. Chance decides between equals.
func (l Learner) PracticeOrder(tasks []*task.Task, random *rand.Rand) []*task.Task {
	const (
		due = iota
		missed
		newAndRead
		newAndUnread
		known
	)
	tasks = slices.Clone(tasks)
	random.Shuffle(len(tasks), func(i, j int) { tasks[i], tasks[j] = tasks[j], tasks[i] })
	list.SortBy(tasks, func(t *task.Task) int {
		attempts := l.attempts[taskKey(t.ID)]
		switch {
		case len(attempts) == 0 && l.HasRead(Topic{ID: t.Chapter()}):
			return newAndRead
		case len(attempts) == 0:
			return newAndUnread
		case l.Schedule(ReviewItem{}, l.labCard(Lab{ID: taskKey(t.ID)})).Due <= l.Today():
			return due
		case !attempts[len(attempts)-1].Passed():
			return missed
		}
		return known
	})
	return tasks
}

// DidTasksToday is true on a day with an exam or with practice.
func (l Learner) DidTasksToday() bool {
	return slices.ContainsFunc(l.tasks, func(result progress.TaskResult) bool { return l.DateOf(result.At) == l.Today() })
}
