package content_test

import (
	"slices"
	"testing"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/task"
)

func TestTasksLoadAndNameOnlyWhatExists(t *testing.T) {
	c := loadCourse(t)
	tasks, err := c.Tasks()
	if err != nil || len(tasks) < 90 {
		t.Fatalf("there are %d tasks: %v", len(tasks), err)
	}
	for _, one := range tasks {
		expectSections(t, c, []string{one.Section})
		for id, name := range one.Competencies {
			goal, err := c.Track(id)
			hasIt := func(domain course.Domain) bool {
				return slices.ContainsFunc(domain.Competencies, func(competency course.Competency) bool { return competency.Name == name })
			}
			if err != nil || !slices.ContainsFunc(goal.Domains, hasIt) {
				t.Errorf("%s: %s has no competency %q", one.ID, id, name)
			}
		}
		for seed := range uint64(3) {
			if err := (task.Case{Task: one, Seed: seed}).Validate(); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestEveryCompetencyHasATask(t *testing.T) {
	c := loadCourse(t)
	tasks, err := c.Tasks()
	if err != nil {
		t.Fatal(err)
	}
	for _, track := range loadTracks(t, c) {
		for _, domain := range track.Domains {
			for _, competency := range domain.Competencies {
				if countTasks(tasks, track.ID, competency.Name) == 0 {
					t.Errorf("%s: %s has none", track.ID, competency.Name)
				}
			}
		}
	}
}
