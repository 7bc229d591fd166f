package plan

import (
	"slices"
	"time"

	"github.com/podschool/podschool/internal/calendar"
	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/study"
	"github.com/podschool/podschool/internal/study/fsrs"
	"github.com/podschool/podschool/internal/study/interview"
)

// minPart is the shortest piece that a task is cut into.
const minPart = 3 * time.Minute

// A planner fills one day after another, and foresees the reviews that their work will bring.
type planner struct {
	learner   study.Learner
	dayLength time.Duration
	backlog   []newTask
	reviews   []study.ReviewItem

	day      Day // the one that is being filled
	timeLeft time.Duration
}

// rehearsal is a mock interview or, for an exam, a rehearsal of that. A day that is too short for one gets practice.
func (p *planner) rehearsal() study.Task {
	const examLength = exam.DefaultMinutes * time.Minute
	switch {
	case !p.learner.Track.IsExam():
		return study.Task{Kind: study.Mock, Length: min(interview.DefaultMinutes*time.Minute, p.dayLength)}
	case examLength <= p.dayLength:
		return study.Task{Kind: study.SitExam, Goal: p.learner.Track.ID, Length: examLength}
	}
	return study.Task{Kind: study.Practise, Length: min(exam.PracticeMinutes*time.Minute, p.dayLength)}
}

func (p *planner) planDay(date calendar.Date, available time.Duration, withMock bool) Day {
	p.day = Day{Date: date}
	p.timeLeft = available
	mock := p.rehearsal()
	withMock = withMock && mock.Length <= p.timeLeft
	if withMock {
		p.timeLeft -= mock.Length
	}
	// Reviews get half of the day, so that those of a missed week do not stop all else. They also get what is left.
	// A lab that was solved unaided matters less than a chapter that was never opened.
	p.addReviews(p.timeLeft-p.dayLength/2, func(item study.ReviewItem) bool { return item.Card.Rating != fsrs.Easy })
	p.addNewWork()
	p.addReviews(p.timeLeft, func(study.ReviewItem) bool { return true })
	p.addIncident()
	if withMock {
		p.day.Tasks = append(p.day.Tasks, mock)
	}
	return p.day
}

// addIncident gives one to a day that has time left, since incidents never run out.
func (p *planner) addIncident() {
	task := p.learner.IncidentTask()
	doneToday := p.day.Date == p.learner.Today() && p.learner.DidIncidentToday()
	hasRead := slices.ContainsFunc(p.learner.Topics, func(topic study.Topic) bool { return len(topic.Faults) > 0 && !p.isUnread(topic.ID) })
	if hasRead && !doneToday && task.Length <= p.timeLeft {
		p.add(task)
	}
}

func (p *planner) addReviews(budget time.Duration, wanted func(study.ReviewItem) bool) {
	for _, i := range p.learner.DueOn(p.day.Date, p.reviews) {
		item := p.reviews[i]
		if item.Length() > budget || !wanted(item) {
			continue
		}
		if item.IsLab() && p.isUnread(item.Lab.Chapter) {
			continue
		}
		budget -= item.Length()
		p.timeLeft -= item.Length()
		p.reviews[i] = p.afterSuccess(item)
		switch {
		case item.Lab.Task != "":
			p.addDueTask(item.Lab)
		case item.IsLab():
			p.day.Tasks = append(p.day.Tasks, p.learner.SolveAgainTask(item.Lab))
		default:
			p.addReviewQuestion(item.Question)
		}
	}
}

// addReviewQuestion gathers a day's due questions in its first task.
func (p *planner) addReviewQuestion(q study.Question) {
	if len(p.day.Tasks) == 0 || p.day.Tasks[0].Kind != study.Review {
		p.day.Tasks = slices.Insert(p.day.Tasks, 0, study.Task{Kind: study.Review})
	}
	review := p.day.Tasks[0]
	p.day.Tasks[0] = review.WithQuestions(append(review.Questions, q))
}

// addDueTask gathers a day's due tasks in one round of practice.
func (p *planner) addDueTask(due study.Lab) {
	at := slices.IndexFunc(p.day.Tasks, func(task study.Task) bool { return task.Kind == study.Practise })
	if at < 0 {
		at = len(p.day.Tasks)
		p.day.Tasks = append(p.day.Tasks, study.Task{})
	}
	p.day.Tasks[at] = p.day.Tasks[at].WithDueTask(due)
}

func (p *planner) isUnread(topic string) bool {
	return slices.ContainsFunc(p.backlog, func(task newTask) bool { return task.Kind == study.Read && task.Chapter == topic })
}

// afterSuccess is the item as it will be if it goes well on this day.
func (p *planner) afterSuccess(item study.ReviewItem) study.ReviewItem {
	rating := fsrs.Good
	if item.IsLab() {
		rating = fsrs.Easy
	}
	noon := p.day.Date.Noon(p.learner.Now.Location())
	return p.learner.Schedule(item, item.Card.Review(rating, noon))
}

// addNewWork takes the backlog in order. It passes over a task that does not fit, and over all that waits for it.
func (p *planner) addNewWork() {
	var remaining []newTask
	unfinished := map[string]bool{} // the topics with core tasks left
	for _, task := range p.backlog {
		if !p.isBlocked(task.Chapter, unfinished) {
			today, rest := p.split(task.Task)
			if today.Length > 0 {
				p.add(today)
			}
			task.Task = rest
		}
		if task.Length <= 0 {
			continue
		}
		remaining = append(remaining, task)
		// A lab that no day can hold must not hold up the course.
		neverFits := task.Kind == study.Solve && task.Length > p.dayLength
		if task.core && !neverFits {
			unfinished[task.Chapter] = true
		}
	}
	p.backlog = remaining
}

func (p *planner) isBlocked(topic string, unfinished map[string]bool) bool {
	if unfinished[topic] {
		return true
	}
	for _, prerequisite := range p.learner.Topic(topic).Needs {
		if p.isBlocked(prerequisite, unfinished) {
			return true
		}
	}
	return false
}

// split divides a task into what fits today and the rest. Either may have no length.
func (p *planner) split(task study.Task) (today, rest study.Task) {
	switch {
	case task.Length <= p.timeLeft:
		return task, study.Task{}
	case p.timeLeft < minPart:
		return study.Task{}, task
	case task.Kind == study.Read && (task.Length > p.dayLength || task.Part):
		task.Part = true
		today = task
		today.Length = p.timeLeft.Truncate(time.Minute)
		task.Length -= today.Length
		return today, task
	case len(task.Questions) > 0:
		fitting := len(task.Questions)
		for study.LengthOf(task.Questions[:fitting]) > p.timeLeft {
			fitting--
		}
		return task.WithQuestions(task.Questions[:fitting]), task.WithQuestions(task.Questions[fitting:])
	default:
		return study.Task{}, task
	}
}

func (p *planner) add(task study.Task) {
	p.day.Tasks = append(p.day.Tasks, task)
	p.timeLeft -= task.Length
	for _, q := range task.Questions {
		p.reviews = append(p.reviews, p.afterSuccess(study.ReviewItem{Question: q}))
	}
	if task.Kind == study.Solve {
		p.reviews = append(p.reviews, p.afterSuccess(study.ReviewItem{Lab: task.Lab}))
	}
}
