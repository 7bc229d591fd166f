package study

import (
	"time"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/study/fsrs"
	"github.com/podschool/podschool/internal/study/internal/list"
)

// A ReviewItem is a question or a lab that the learner has met, with its place in the schedule of reviews.
type ReviewItem struct {
	Question Question
	Lab      Lab
	Card     fsrs.Card
	Due      calendar.Date
}

// IsLab is false of a question.
func (r ReviewItem) IsLab() bool { return r.Lab.ID != "" }

// Length is the time that its review takes.
func (r ReviewItem) Length() time.Duration {
	if r.IsLab() {
		return r.Lab.Length()
	}
	return r.Question.Length()
}

// Schedule returns the item with this card, and with the day on which that is due.
func (l Learner) Schedule(item ReviewItem, card fsrs.Card) ReviewItem {
	item.Card = card
	item.Due = l.DateOf(card.Last) + calendar.Date(card.Interval())
	return item
}

// ReviewItems lists all that the learner has met, in the order of the course.
func (l Learner) ReviewItems() []ReviewItem {
	var items []ReviewItem
	add := func(item ReviewItem, card fsrs.Card) {
		if card.Seen() {
			items = append(items, l.Schedule(item, card))
		}
	}
	for _, topic := range l.Topics {
		for _, q := range topic.Questions {
			add(ReviewItem{Question: q}, l.cards[q.Key()])
		}
		for _, lab := range topic.reviewedAsLabs() {
			add(ReviewItem{Lab: lab}, l.labCard(lab))
		}
	}
	return items
}

// DueOn returns the indexes of the items that are due: first those that were missed, and then the likeliest to be forgotten.
func (l Learner) DueOn(date calendar.Date, items []ReviewItem) []int {
	noon := date.Noon(l.Now.Location())
	var due []int
	recall := map[int]float64{}
	for i, item := range items {
		if item.Due <= date {
			due = append(due, i)
			recall[i] = recallIfKnown(item.Card, noon)
		}
	}
	list.SortBy(due, func(i int) float64 { return recall[i] })
	return due
}

// Due is what a review brings back.
type Due struct {
	Questions []Question
	Labs      []Task
	Practice  Task          // with no length if no task is due
	Next      calendar.Date // when more comes due; zero if nothing will
}

// Tasks has the questions first.
func (d Due) Tasks() []Task {
	var tasks []Task
	if len(d.Questions) > 0 {
		tasks = append(tasks, Task{Kind: Review}.WithQuestions(d.Questions))
	}
	if d.Practice.Length > 0 {
		tasks = append(tasks, d.Practice)
	}
	return append(tasks, d.Labs...)
}

// Due is what has come due by the end of today.
func (l Learner) Due() Due {
	var due Due
	items := l.ReviewItems()
	for _, i := range l.DueOn(l.Today(), items) {
		switch {
		case items[i].Lab.Task != "":
			due.Practice = due.Practice.WithDueTask(items[i].Lab)
		case items[i].IsLab():
			due.Labs = append(due.Labs, l.SolveAgainTask(items[i].Lab))
		default:
			due.Questions = append(due.Questions, items[i].Question)
		}
	}
	for _, item := range items {
		if item.Due > l.Today() && (due.Next == 0 || item.Due < due.Next) {
			due.Next = item.Due
		}
	}
	return due
}

// Practice is the first of these that a topic has: new questions of its text, new interview questions, due ones, and any.
func (l Learner) Practice(topic Topic) []Question {
	unanswered := l.Unanswered(topic)
	inText := list.Filter(unanswered, func(q Question) bool { return q.InText })
	due := list.Filter(l.Due().Questions, func(q Question) bool { return q.Chapter == topic.ID })
	for _, questions := range [][]Question{inText, unanswered, due} {
		if len(questions) > 0 {
			return questions
		}
	}
	return topic.Questions
}
