package study

import (
	"slices"
	"time"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/study/internal/list"
	"github.com/podschool/podschool/internal/study/progress"
	"github.com/podschool/podschool/labs"
	"github.com/podschool/podschool/lessons"
)

// A Topic is a chapter with all that can be asked or set of it.
type Topic struct {
	ID        string
	Title     string
	Pack      string // empty for the course's own
	Minutes   int    // to read it
	Needs     []string
	Questions []Question
	Labs      []Lab
	Faults    []Lab // of the generated incidents
	Tasks     []Lab // of exams and practice; only those that the learner has a result for
	Incidents *incident.Catalogue
}

// A Question knows its chapter.
type Question struct {
	lessons.Question
	Chapter string
	After   string // the words of the question that it follows up
	InText  bool   // the reader shows it too; the others are for interviews
}

// A Lab knows its chapter.
type Lab struct {
	labs.Summary
	ID      string
	Chapter string
	Fault   string // is set if it stands for any generated incident with this fault
	Task    string // is set if it stands for this task of exams and practice
}

// Topics has one for each chapter of the course.
func Topics(c *course.Course) ([]Topic, error) {
	catalogue, err := c.Incidents()
	if err != nil {
		return nil, err
	}
	var topics []Topic
	for _, chapter := range c.Chapters() {
		topic := Topic{
			ID:        chapter.ID,
			Title:     chapter.Title,
			Pack:      chapter.Pack,
			Minutes:   chapter.Minutes,
			Needs:     chapter.Needs,
			Questions: questionsOf(chapter),
			Faults:    faultsOf(catalogue, chapter.ID),
			Incidents: catalogue,
		}
		for _, id := range chapter.Labs {
			summary, err := c.Summary(id)
			if err != nil {
				return nil, err
			}
			topic.Labs = append(topic.Labs, Lab{Summary: summary, ID: id, Chapter: chapter.ID})
		}
		topics = append(topics, topic)
	}
	return topics, nil
}

func questionsOf(chapter lessons.Chapter) []Question {
	var questions []Question
	asked := map[string]string{}
	for i, q := range chapter.Bank() {
		asked[q.ID] = q.Ask
		questions = append(questions, Question{
			Question: q,
			Chapter:  chapter.ID,
			After:    asked[q.Follows],
			InText:   i < len(chapter.Questions), // The bank begins with those.
		})
	}
	return questions
}

// reviewedAsLabs lists all that a review can bring back, but for the questions.
func (t Topic) reviewedAsLabs() []Lab { return slices.Concat(t.Labs, t.Faults, t.Tasks) }

// Question is the zero value for an id that the topic does not have.
func (t Topic) Question(id string) Question {
	return list.Find(t.Questions, func(q Question) bool { return q.ID == id })
}

// Lab is the zero value for an id that the topic does not have.
func (t Topic) Lab(id string) Lab {
	if incident.IsID(id) {
		return t.generatedLab(id)
	}
	return list.Find(t.Labs, func(lab Lab) bool { return lab.ID == id })
}

// Length is the time to read the chapter.
func (t Topic) Length() time.Duration { return time.Duration(t.Minutes) * time.Minute }

// Key is what a question's answers are stored under.
func (q Question) Key() progress.Question { return progress.Question{Chapter: q.Chapter, ID: q.ID} }

// Length is what plans and interviews allow for a question, with its feedback.
func (q Question) Length() time.Duration {
	if q.Kind == lessons.Pick {
		return 30 * time.Second
	}
	return 90 * time.Second
}

// Length is what plans and interviews allow for a lab.
func (l Lab) Length() time.Duration { return time.Duration(l.Minutes) * time.Minute }
