// Package exam draws an exam or a round of practice from the tasks, keeps its clock, and scores it. It touches no cluster.
package exam

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
)

const (
	minTasks = 15
	// maxWorkers keeps the start quick, since each task with a node adds one to the cluster.
	// A task on a real node can still have one.
	maxWorkers = 2
	// MaxSeed keeps a drawn seed short enough to be typed.
	MaxSeed = 100_000
)

// Goals are the ids of the exams that can be rehearsed.
var Goals = []string{"ckad", "cka"}

// A Paper is the tasks of one exam, or of one round of practice, in order.
type Paper struct {
	Goal    string   `json:"goal"`
	Seed    uint64   `json:"seed"`
	Items   []Item   `json:"items"`
	LeftOut []string `json:"left_out"` // the competencies that no task can test here
	// Assignment is the id under which a class has set it. It is empty for a rehearsal.
	Assignment string `json:"assignment,omitempty"`
}

// An Item is one task of a paper.
type Item struct {
	Task   string  `json:"task"`
	Domain string  `json:"domain"`
	Weight float64 `json:"weight"` // per cent of the exam
	// Values are stored, since another release may draw others from the same seed.
	Values      task.Values `json:"values"`
	BestSeconds int         `json:"best_seconds,omitempty"` // in earlier practice
}

// RequireGoal says why an exam cannot be rehearsed, if it cannot.
func RequireGoal(id string) error {
	if !slices.Contains(Goals, id) {
		return usererr.Errorf("there is no exam %.40q, only %s", id, strings.Join(Goals, " and "))
	}
	return nil
}

// DrawFrom is Draw, for one of Goals and a course's tasks.
func DrawFrom(c *course.Course, goalID string, seed uint64, realNodes bool) (Paper, error) {
	if err := RequireGoal(goalID); err != nil {
		return Paper{}, err
	}
	goal, err := c.Track(goalID)
	if err != nil {
		return Paper{}, err
	}
	tasks, err := c.Tasks()
	if err != nil {
		return Paper{}, err
	}
	return Draw(goal, tasks, seed, realNodes)
}

// Draw gives each domain of a curriculum its weight, and a number of tasks to match.
func Draw(goal course.Track, all []*task.Task, seed uint64, realNodes bool) (Paper, error) {
	random := rand.New(rand.NewPCG(seed, 2))
	pool := slices.DeleteFunc(slices.Clone(all), func(t *task.Task) bool { return t.RealNodes && !realNodes })
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	// A task on a real node goes first, so that every paper that can have one does.
	if at := slices.IndexFunc(pool, func(t *task.Task) bool { return t.RealNodes && t.Competencies[goal.ID] != "" }); at >= 0 {
		pool[0], pool[at] = pool[at], pool[0]
	}
	d := drawing{goal: goal.ID, pool: pool}
	paper := Paper{Goal: goal.ID, Seed: seed, LeftOut: d.untested(goal.Domains)}
	counts := countsFor(goal.Domains, minTasks+random.IntN(task.MaxTasks-minTasks+1))
	var tasks []*task.Task
	for i, domain := range goal.Domains {
		picked := d.pick(domain, counts[i])
		if len(picked) < counts[i] {
			return Paper{}, fmt.Errorf("the domain %q needs %d tasks, and has %d", domain.Name, counts[i], len(picked))
		}
		minutes := 0
		for _, t := range picked {
			minutes += t.Minutes
		}
		for _, t := range picked {
			weight := float64(domain.Weight*t.Minutes) / float64(minutes)
			paper.Items = append(paper.Items, Item{Task: t.ID, Domain: domain.Name, Weight: weight})
		}
		tasks = append(tasks, picked...)
	}
	paper.deal(tasks)
	random.Shuffle(len(paper.Items), func(i, j int) { paper.Items[i], paper.Items[j] = paper.Items[j], paper.Items[i] })
	return paper, nil
}

func (p *Paper) deal(tasks []*task.Task) {
	for i, values := range task.Deal(tasks, p.Seed) {
		p.Items[i].Values = values
	}
}

// countsFor gives each task in turn to the domain that is furthest below its share.
func countsFor(domains []course.Domain, total int) []int {
	counts := make([]int, len(domains))
	lack := func(i int) int { return domains[i].Weight*total - 100*counts[i] }
	for range total {
		neediest := 0
		for i := range domains {
			if lack(i) > lack(neediest) {
				neediest = i
			}
		}
		counts[neediest]++
	}
	return counts
}

// A drawing has the tasks that are still to be had, in random order.
type drawing struct {
	goal    string
	pool    []*task.Task
	workers int
}

func (d *drawing) untested(domains []course.Domain) []string {
	names := []string{}
	for _, domain := range domains {
		for _, competency := range domain.Competencies {
			if !slices.ContainsFunc(d.pool, func(t *task.Task) bool { return t.Competencies[d.goal] == competency.Name }) {
				names = append(names, competency.Name)
			}
		}
	}
	return names
}

// pick tests each competency once before it tests any twice.
func (d *drawing) pick(domain course.Domain, count int) []*task.Task {
	tested := map[string]int{}
	for _, competency := range domain.Competencies {
		tested[competency.Name] = 0
	}
	var picked []*task.Task
	for range count {
		candidates := slices.DeleteFunc(slices.Clone(d.pool), func(t *task.Task) bool {
			_, inDomain := tested[t.Competencies[d.goal]]
			return !inDomain || slices.Contains(picked, t) || !d.hasNodeFor(t)
		})
		if len(candidates) == 0 {
			break
		}
		next := slices.MinFunc(candidates, func(a, b *task.Task) int {
			return cmp.Compare(tested[a.Competencies[d.goal]], tested[b.Competencies[d.goal]])
		})
		tested[next.Competencies[d.goal]]++
		if next.Node {
			d.workers++
		}
		picked = append(picked, next)
	}
	return picked
}

func (d *drawing) hasNodeFor(t *task.Task) bool {
	if t.RealNodes {
		return !t.Node || d.workers < blueprint.MaxWorkers
	}
	return !t.Node || d.workers < maxWorkers
}

// labID is what the running lab is called.
func (p Paper) labID() string {
	if p.IsPractice() {
		return PracticeID
	}
	return cmp.Or(p.Assignment, p.Goal+"-rehearsal")
}

// Title names the paper.
func (p Paper) Title() string {
	switch {
	case p.IsPractice():
		return "Practice"
	case p.Assignment != "":
		return strings.ToUpper(p.Goal) + " exam of your class"
	}
	return fmt.Sprintf("%s rehearsal, seed %d", strings.ToUpper(p.Goal), p.Seed)
}

// Sheet fills the values into the paper's tasks, which load reads.
func (p Paper) Sheet(load func(id string) (*task.Task, error)) (task.Sheet, error) {
	var tasks []*task.Task
	var values []task.Values
	for _, item := range p.Items {
		t, err := load(item.Task)
		if err != nil {
			return task.Sheet{}, err
		}
		tasks = append(tasks, t)
		values = append(values, item.Values)
	}
	return task.NewSheet(p.labID(), p.Title(), tasks, values)
}
