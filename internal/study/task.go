package study

import (
	"math"
	"time"

	"github.com/podschool/podschool/internal/exam"
)

// A Kind says what a task is.
type Kind int

// The kinds.
const (
	Read     Kind = iota
	Answer        // a chapter's own questions
	Rehearse      // its interview questions
	Solve
	Review // questions that are due
	SolveAgain
	Mock
	Incident // a generated one; it is a review if its Lab has a Fault
	Practise // the tasks that exams are made of
	SitExam  // a rehearsal
)

// A Task is one thing to do.
type Task struct {
	Kind      Kind
	Chapter   string
	Title     string // the lab's, or else the chapter's
	Lab       Lab
	Variant   string // of a lab that comes back
	Level     int    // of an incident
	Goal      string // of an exam
	DueTasks  int    // that practice brings back
	Questions []Question
	Length    time.Duration
	Part      bool // of a reading that is longer than a day
}

// WithQuestions returns the task with these questions, and with the length that they take.
func (t Task) WithQuestions(questions []Question) Task {
	t.Questions = questions
	t.Length = LengthOf(questions)
	return t
}

// WithDueTask returns a round of practice that also brings this task back.
func (t Task) WithDueTask(due Lab) Task {
	t.Kind = Practise
	t.DueTasks++
	t.Length += due.Length()
	return t
}

// PracticeMinutes is the task's length, as far as one round of practice can have it.
func (t Task) PracticeMinutes() int { return min(Minutes(t.Length), exam.MaxPracticeMinutes) }

// SolveTask is the first go at a lab.
func SolveTask(lab Lab) Task {
	return Task{Kind: Solve, Chapter: lab.Chapter, Title: lab.Title, Lab: lab, Length: lab.Length()}
}

// SolveAgainTask brings a lab back in another variant, or a fault in another incident.
func (l Learner) SolveAgainTask(lab Lab) Task {
	if lab.Fault != "" {
		return Task{Kind: Incident, Lab: lab, Level: 1, Length: lab.Length()}
	}
	task := SolveTask(lab)
	task.Kind = SolveAgain
	task.Variant = l.anotherVariant(lab)
	return task
}

// LengthOf is the time for all the questions.
func LengthOf(questions []Question) time.Duration {
	var length time.Duration
	for _, q := range questions {
		length += q.Length()
	}
	return length
}

// Total is the length of all the tasks.
func Total(tasks []Task) time.Duration {
	var length time.Duration
	for _, task := range tasks {
		length += task.Length
	}
	return length
}

// Minutes rounds up.
func Minutes(length time.Duration) int { return int(math.Ceil(length.Minutes())) }
