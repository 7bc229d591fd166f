package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/task"
)

func loadTracks(t *testing.T, c *course.Course) []course.Track {
	t.Helper()
	tracks, err := c.Tracks()
	if err != nil {
		t.Fatal(err)
	}
	return tracks
}

func TestGoalsNameOnlyWhatExists(t *testing.T) {
	c := loadCourse(t)
	for _, track := range loadTracks(t, c) {
		var labsOfChapters []string
		for _, id := range track.Chapters {
			chapter, err := c.Chapter(id)
			if err != nil {
				t.Errorf("%s: %v", track.ID, err)
			}
			labsOfChapters = append(labsOfChapters, chapter.Labs...)
		}
		for _, lab := range track.Labs {
			if !slices.Contains(labsOfChapters, lab) {
				t.Errorf("%s needs %s, which is in none of its chapters", track.ID, lab)
			}
		}
		weight := 0
		for _, domain := range track.Domains {
			weight += domain.Weight
			for _, competency := range domain.Competencies {
				expectSections(t, c, competency.Sections)
			}
		}
		if len(track.Domains) > 0 && weight != 100 {
			t.Errorf("the domains of %s weigh %d", track.ID, weight)
		}
	}
}

func expectSections(t *testing.T, c *course.Course, links []string) {
	t.Helper()
	for _, link := range links {
		id, section, _ := strings.Cut(link, "/")
		chapter, err := c.Chapter(id)
		if err == nil {
			_, err = course.Section(chapter, section)
		}
		if err != nil {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestTheInterviewGoalPlacesEveryChapter(t *testing.T) {
	c := loadCourse(t)
	track, err := c.Track("interview")
	if err != nil {
		t.Fatal(err)
	}
	for _, chapter := range c.Chapters() {
		if !slices.Contains(track.Chapters, chapter.ID) {
			t.Errorf("goals.toml does not place %s", chapter.ID)
		}
	}
}

const examsHeader = "# A map of the CKAD and the CKA\n\n" +
	"This page maps each competency of the two exams to the course. `podschool plan --goal ckad`, or `cka`, [plans](interviews.md#goals) what it lists.\n" +
	"`podschool read SECTION` shows a section, and `podschool start LAB` starts a lab. [Exams and practice](exams.md) are made of the tasks.\n\n" +
	"The competencies are those of the CNCF's curricula v1.35, in short. podschool is not affiliated with the CNCF, the Linux Foundation or these exams.\n" +
	"`go test ./content -update` makes this page from `content/goals.toml`.\n"

func TestTheDocsMapTheExams(t *testing.T) {
	c := loadCourse(t)
	tasks, err := c.Tasks()
	if err != nil {
		t.Fatal(err)
	}
	page := examsHeader
	for _, track := range loadTracks(t, c) {
		if track.IsExam() {
			page += examMap(track, tasks)
		}
	}
	expectUpToDate(t, "../docs/exam-map.md", page)
}

func countTasks(tasks []*task.Task, goal, competency string) int {
	count := 0
	for _, one := range tasks {
		if one.Competencies[goal] == competency {
			count++
		}
	}
	return count
}

func examMap(track course.Track, tasks []*task.Task) string {
	var tables strings.Builder
	var all int
	var noSection, noLab []string
	for _, domain := range track.Domains {
		fmt.Fprintf(&tables, "\n### %s (%d%%)\n\n| Competency | Sections | Labs | Tasks |\n|---|---|---|---|\n", domain.Name, domain.Weight)
		for _, competency := range domain.Competencies {
			count := countTasks(tasks, track.ID, competency.Name)
			fmt.Fprintf(&tables, "| %s | %s | %s | %d |\n", competency.Name, codeList(competency.Sections), codeList(competency.Labs), count)
			all++
			if len(competency.Sections) == 0 {
				noSection = append(noSection, competency.Name)
			}
			if len(competency.Labs) == 0 {
				noLab = append(noLab, competency.Name)
			}
		}
	}
	text := fmt.Sprintf("\n## %s\n\nOf its %d competencies, %d have a section, and %d have a lab.\n",
		strings.ToUpper(track.ID), all, all-len(noSection), all-len(noLab))
	if len(noSection) > 0 {
		text += "\nNo section: " + strings.Join(noSection, "; ") + ".\n"
	}
	if len(noLab) > 0 {
		text += "\nNo lab: " + strings.Join(noLab, "; ") + ".\n"
	}
	return text + tables.String()
}

func codeList(ids []string) string {
	if len(ids) == 0 {
		return "**None**"
	}
	return "`" + strings.Join(ids, "`, `") + "`"
}
