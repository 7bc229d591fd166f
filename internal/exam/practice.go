package exam

import (
	"time"

	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
)

const (
	// PracticeID stands in the place of an exam's, and is that of the running lab.
	PracticeID = "practice"
	// PracticeMinutes is the length of a round, unless the learner says otherwise.
	PracticeMinutes = 20
	// MaxPracticeMinutes is about what the tasks of one cluster can fill.
	MaxPracticeMinutes = 120
)

// A Turn is one task of a round of practice, from when it was dealt.
type Turn struct {
	Dealt   time.Duration `json:"dealt"` // after the start
	Seconds int           `json:"seconds"`
	Mark    *task.Mark    `json:"mark,omitempty"` // nil until it is met or given up
}

// IsPractice is false of an exam.
func (p Paper) IsPractice() bool { return p.Goal == PracticeID }

// DrawPractice takes tasks in the order given, and goes round again if they are too few. All are set up at the start,
// so that the next is ready at once. There are enough for a learner who is twice as quick as the tasks allow.
func DrawPractice(wanted []*task.Task, minutes int, seed uint64) (Paper, error) {
	if minutes < 1 || minutes > MaxPracticeMinutes {
		return Paper{}, usererr.Errorf("--minutes takes a number from 1 to %d", MaxPracticeMinutes)
	}
	paper := Paper{Goal: PracticeID, Seed: seed}
	var d drawing
	var tasks []*task.Task
	covered := 0
	for i := 0; i < task.MaxTasks*len(wanted) && len(tasks) < task.MaxTasks && covered < 2*minutes; i++ {
		next := wanted[i%len(wanted)]
		if !d.hasNodeFor(next) {
			continue
		}
		if next.Node {
			d.workers++
		}
		covered += next.Minutes
		tasks = append(tasks, next)
		paper.Items = append(paper.Items, Item{Task: next.ID})
	}
	paper.deal(tasks)
	return paper, nil
}

// InTurn is true while a task of practice is dealt, and not marked.
func (s Sitting) InTurn() bool { return len(s.Turns) > 0 && s.Turns[len(s.Turns)-1].Mark == nil }

// CanDeal is true between two tasks of practice. One that was dealt in time may be finished after the clock has run out.
func (s Sitting) CanDeal(now time.Time) bool {
	return s.IsPractice() && !s.InTurn() && len(s.Turns) < len(s.Items) && s.Left(now) > 0
}

// Deal starts the next task's time, if it can.
func (s *Sitting) Deal(now time.Time) {
	if s.CanDeal(now) {
		s.Turns = append(s.Turns, Turn{Dealt: s.elapsed(now)})
	}
}

// TurnTime is how long the task that was dealt last has taken so far.
func (s Sitting) TurnTime(now time.Time) time.Duration {
	return max(0, s.elapsed(now)-s.Turns[len(s.Turns)-1].Dealt)
}

// EndTurn marks the task that was dealt last. Its time is a second at least, since 0 stands for none.
func (s *Sitting) EndTurn(mark task.Mark, now time.Time) {
	turn := &s.Turns[len(s.Turns)-1]
	turn.Seconds = max(1, int(s.TurnTime(now).Seconds()))
	turn.Mark = &mark
}

// BestBefore is the shortest time in which the task of a turn was met earlier, in this round too. It is 0 for none.
func (s Sitting) BestBefore(index int) int {
	best := s.Items[index].BestSeconds
	for i, turn := range s.Turns[:index] {
		if s.Items[i].Task == s.Items[index].Task && turn.Mark.Met() && (best == 0 || turn.Seconds < best) {
			best = turn.Seconds
		}
	}
	return best
}
