package study_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/progress"
)

const (
	missedTask = "expose-a-deployment"
	metTask    = "cronjob-with-history"
)

func (s *student) sitExam() {
	results := []progress.TaskResult{
		{Task: missedTask, Earned: 0.5, Seconds: 200, InExam: true, At: s.now},
		{Task: metTask, Earned: 1, Seconds: 9, InExam: true, At: s.now},
		{Task: "of-another-release", InExam: true, At: s.now},
	}
	s.must(s.Progress.AddExam(s.t.Context(), progress.Exam{Goal: "ckad", Seed: 1 << 63, Score: 61.5, Seconds: 7000, EndedAt: s.now}, results))
}

func TestAMissedTaskWeakensItsChapterAndComesBackFirst(t *testing.T) {
	s := newStudent(t)
	s.sitExam()
	if !s.mastery("services").Weak() || s.mastery("jobs").Strength <= study.NeutralStrength {
		t.Errorf("got %+v and %+v", s.mastery("services"), s.mastery("jobs"))
	}
	s.on(2, 19)
	if due := s.agenda().Due().Tasks(); len(due) != 1 || due[0].Kind != study.Practise || due[0].DueTasks != 1 {
		t.Errorf("got %+v", due)
	}
	tasks, err := s.Course.Tasks()
	s.must(err)
	order := s.agenda().PracticeOrder(tasks, rand.New(rand.NewPCG(1, 0)))
	if order[0].ID != missedTask || order[len(order)-1].ID != metTask {
		t.Errorf("it goes from %s to %s", order[0].ID, order[len(order)-1].ID)
	}
	s.must(s.Progress.MarkRead(t.Context(), "services"))
	if today := s.plan().Days[0].Tasks; !slices.ContainsFunc(today, func(task study.Task) bool { return task.DueTasks == 1 }) {
		t.Errorf("today has %+v", today)
	}
}

func TestOnlyPracticeThatIsMetSetsABestTime(t *testing.T) {
	s := newStudent(t)
	s.sitExam()
	s.must(s.on(2, 10).Progress.AddPractice(t.Context(), metTask, 1, 80))
	s.must(s.on(2, 11).Progress.AddPractice(t.Context(), metTask, 0.5, 20))
	s.must(s.on(2, 12).Progress.AddPractice(t.Context(), metTask, 1, 95))
	if best := s.agenda().BestSeconds(metTask); best != 80 {
		t.Errorf("got %d", best)
	}
}

func TestAPlanForAnExamEndsWithARehearsal(t *testing.T) {
	tasks := newStudent(t).tasksFor("cka")
	if last := tasks[len(tasks)-1]; last.Kind != study.SitExam || last.Goal != "cka" {
		t.Errorf("got %+v", last)
	}
}

func TestExamsMoveWithAnExportOnce(t *testing.T) {
	here := newStudent(t)
	here.sitExam()
	here.sitExam()
	document, err := here.Progress.Export(t.Context())
	here.must(err)
	there := newStudent(t)
	for _, wantNew := range []bool{true, false} {
		if isNew, err := there.Progress.Import(t.Context(), document); isNew != wantNew {
			t.Fatalf("got %v, %v", isNew, err)
		}
	}
	summary, err := there.Study.Summary(t.Context())
	there.must(err)
	if len(summary.Exams) != 1 || summary.Exams[0].Seed != 1<<63 || summary.Exams[0].Score != 61.5 || len(summary.Tasks) != 2 || len(document.Tasks) != 3 {
		t.Errorf("got %+v and %+v", summary.Exams, summary.Tasks)
	}
}
