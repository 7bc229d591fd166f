package study

import (
	"cmp"
	"slices"
	"time"

	"github.com/podschool/podschool/internal/fsrs"
	"github.com/podschool/podschool/internal/progress"
)

const (
	// DefaultMinutesADay is for a goal that gives none.
	DefaultMinutesADay = 60
	// daysWithoutDate is how far a plan with no date looks ahead.
	daysWithoutDate = 14
	// leastPart is the shortest piece that a task is cut into.
	leastPart = 3 * time.Minute
)

// A Plan lays the days out as if all will go well. It is made anew from each result, so nothing of it is stored.
type Plan struct {
	Today       Date
	Date        Date // of the interview; zero for none
	MinutesADay int
	Spent       time.Duration // today
	Days        []Day         // from today; none once the date is past
	LeftOut     []Task        // new work
	Unreviewed  int           // questions and labs that are still due at the end
}

// Past is true once the day of the interview is over.
func (p Plan) Past() bool { return p.Date != 0 && p.Date < p.Today }

// A Day is part of a plan.
type Day struct {
	Date  Date
	Tasks []Task
}

// Plan covers the days before the interview, or today if that is the day.
func (l Learner) Plan(goal progress.Goal) Plan {
	plan := Plan{Today: l.Today(), MinutesADay: cmp.Or(goal.MinutesADay, DefaultMinutesADay), Spent: l.spentToday()}
	last := plan.Today + daysWithoutDate - 1
	if date, err := time.Parse(time.DateOnly, goal.Date); err == nil {
		plan.Date = dateOf(date)
		if plan.Past() {
			return plan
		}
		last = min(max(plan.Today, plan.Date-1), plan.Today+maxDays)
	}
	p := planner{Learner: l, whole: time.Duration(plan.MinutesADay) * time.Minute, waiting: l.backlog(), known: l.memories()}
	for date := plan.Today; date <= last; date++ {
		p.day, p.room = Day{Date: date}, p.whole
		if date == plan.Today {
			p.room -= plan.Spent
		}
		p.fill((last-date)%7 == 0 && l.dateOf(l.interview.EndedAt) != date)
		plan.Days = append(plan.Days, p.day)
	}
	plan.LeftOut, plan.Unreviewed = p.waiting, len(l.dueOn(last, p.known))
	return plan
}

// Enough is the least minutes a day, in quarters of an hour, with which all new work fits. It is zero if no day is long enough.
func (l Learner) Enough(goal progress.Goal) int {
	const step = 15
	for goal.MinutesADay = (cmp.Or(goal.MinutesADay, DefaultMinutesADay)/step + 1) * step; goal.MinutesADay <= progress.MaxMinutesADay; goal.MinutesADay += step {
		if len(l.Plan(goal).LeftOut) == 0 {
			return goal.MinutesADay
		}
	}
	return 0
}

// spentToday goes by what the plan allows for each thing, since podschool times only interviews.
func (l Learner) spentToday() (spent time.Duration) {
	for _, topic := range l.Topics {
		if l.dateOf(l.read[topic.ID]) == l.Today() {
			spent += time.Duration(topic.Minutes) * time.Minute
		}
	}
	for _, m := range l.memories() {
		if l.dateOf(m.card.Last) == l.Today() {
			spent += m.length()
		}
	}
	return spent
}

func (m memory) length() time.Duration {
	if m.isLab() {
		return m.lab.length()
	}
	return m.question.length()
}

// A planner fills one day after another, and foresees the reviews that their work will bring.
type planner struct {
	Learner
	whole   time.Duration // of a day
	waiting []Task
	known   []memory
	day     Day
	room    time.Duration
}

func (p *planner) fill(withMock bool) {
	mock := Task{Kind: Mock, Length: min(DefaultMinutes*time.Minute, p.whole)}
	withMock = withMock && mock.Length <= p.room
	if withMock {
		p.room -= mock.Length
	}
	// Reviews get half of the day, so that those of a missed week do not stop all else. They also get what is left.
	// A lab that was solved unaided matters less than a chapter that was never opened.
	p.review(p.room-p.whole/2, func(m memory) bool { return m.card.Rating != fsrs.Easy })
	p.learn()
	p.review(p.room, func(memory) bool { return true })
	if withMock {
		p.day.Tasks = append(p.day.Tasks, mock)
	}
}

func (p *planner) review(allowed time.Duration, wanted func(memory) bool) {
	for _, i := range p.dueOn(p.day.Date, p.known) {
		m := p.known[i]
		if m.length() > allowed || !wanted(m) || m.isLab() && p.unread(m.lab.Chapter) {
			continue
		}
		allowed, p.room, p.known[i] = allowed-m.length(), p.room-m.length(), p.remembered(m)
		if m.isLab() {
			p.day.Tasks = append(p.day.Tasks, p.labAgain(m.lab))
			continue
		}
		if len(p.day.Tasks) == 0 || p.day.Tasks[0].Kind != Review {
			p.day.Tasks = slices.Insert(p.day.Tasks, 0, Task{Kind: Review})
		}
		p.day.Tasks[0] = p.day.Tasks[0].asking(append(p.day.Tasks[0].Questions, m.question))
	}
}

func (p *planner) unread(topic string) bool {
	return slices.ContainsFunc(p.waiting, func(t Task) bool { return t.Kind == Read && t.Chapter == topic })
}

func (p *planner) remembered(m memory) memory {
	rating := fsrs.Good
	if m.isLab() {
		rating = fsrs.Easy
	}
	return p.withCard(m, m.card.Review(rating, p.noonOf(p.day.Date)))
}

// learn takes new work in order. It passes over a task that does not fit, and over all that waits for it.
func (p *planner) learn() {
	var passedOver []Task
	unfinished := map[string]bool{} // topics, in their core
	for _, task := range p.waiting {
		if !p.waits(task.Chapter, unfinished) {
			var now Task
			now, task = p.cut(task)
			if now.Length > 0 {
				p.add(now)
			}
		}
		if task.Length > 0 {
			passedOver = append(passedOver, task)
			// A lab that no day can hold must not hold up the course.
			unfinished[task.Chapter] = unfinished[task.Chapter] || task.core && (task.Kind != Solve || task.Length <= p.whole)
		}
	}
	p.waiting = passedOver
}

func (p *planner) waits(topic string, unfinished map[string]bool) bool {
	return unfinished[topic] || slices.ContainsFunc(p.Topic(topic).Needs, func(id string) bool { return p.waits(id, unfinished) })
}

// cut divides a task into what fits today and the rest. Either may have no length.
func (p *planner) cut(task Task) (now, rest Task) {
	switch {
	case task.Length <= p.room:
		return task, Task{}
	case p.room < leastPart:
	case task.Kind == Read && (task.Length > p.whole || task.Part):
		task.Part = true
		now, rest = task, task
		now.Length = p.room.Truncate(time.Minute)
		rest.Length -= now.Length
		return now, rest
	case len(task.Questions) > 0:
		fitting := len(task.Questions)
		for task.asking(task.Questions[:fitting]).Length > p.room {
			fitting--
		}
		return task.asking(task.Questions[:fitting]), task.asking(task.Questions[fitting:])
	}
	return Task{}, task
}

func (p *planner) add(task Task) {
	p.day.Tasks, p.room = append(p.day.Tasks, task), p.room-task.Length
	for _, q := range task.Questions {
		p.known = append(p.known, p.remembered(memory{question: q}))
	}
	if task.Kind == Solve {
		p.known = append(p.known, p.remembered(memory{lab: task.Lab}))
	}
}
