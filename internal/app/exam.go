package app

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/exam"
	"github.com/podschool/podschool/internal/session"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
)

// Each of these draws a paper and its values, and returns the request that starts it on a cluster.

// DrawExam is for a rehearsal.
func (a *App) DrawExam(ctx context.Context, goal string, seed uint64, minutes int, cluster string) (session.Request, error) {
	if err := exam.RequireMinutes(minutes); err != nil {
		return session.Request{}, err
	}
	paper, err := exam.DrawFrom(a.Course, strings.ToLower(goal), seed, a.Providers.OffersRealNodes(ctx, cluster))
	if err != nil {
		return session.Request{}, err
	}
	return a.requestFor(exam.Sitting{Paper: paper, Minutes: minutes}, cluster)
}

// DrawClassExam leaves real nodes out, so that a learner's laptop does not decide their tasks.
func (a *App) DrawClassExam(ctx context.Context, id, cluster string) (session.Request, error) {
	item, err := a.Class.ExamToSit(ctx, id, a.Now())
	if err != nil {
		return session.Request{}, err
	}
	paper, err := exam.DrawFrom(a.Course, item.Exam, item.Seed, false)
	if err != nil {
		return session.Request{}, err
	}
	paper.Assignment = item.ID
	paper.LeftOut = []string{} // Another cluster would not bring them.
	return a.requestFor(exam.Sitting{Paper: paper, Minutes: item.Minutes, EndBy: item.EndBy()}, cluster)
}

// DrawPractice takes the chapters whose tasks to deal, or none for all.
func (a *App) DrawPractice(ctx context.Context, topics []string, minutes int, cluster string) (session.Request, error) {
	tasks, err := a.tasksOf(topics, a.Providers.OffersRealNodes(ctx, cluster))
	if err != nil {
		return session.Request{}, err
	}
	agenda, err := a.Study.Agenda(ctx)
	if err != nil {
		return session.Request{}, err
	}
	seed := rand.Uint64()
	paper, err := exam.DrawPractice(agenda.PracticeOrder(tasks, rand.New(rand.NewPCG(seed, 0))), minutes, seed)
	if err != nil {
		return session.Request{}, err
	}
	for i, item := range paper.Items {
		paper.Items[i].BestSeconds = agenda.BestSeconds(item.Task)
	}
	return a.requestFor(exam.Sitting{Paper: paper, Minutes: minutes}, cluster)
}

func (a *App) requestFor(sitting exam.Sitting, cluster string) (session.Request, error) {
	drawn, err := session.NewExam(sitting, a.Course.Task)
	if err != nil {
		return session.Request{}, err
	}
	return session.Request{Lab: drawn.Sheet.Lab, Exam: drawn, Cluster: cluster}, nil
}

func (a *App) tasksOf(topics []string, realNodes bool) ([]*task.Task, error) {
	chapters, err := a.Course.ChapterIDs(topics)
	if err != nil {
		return nil, err
	}
	all, err := a.Course.Tasks()
	if err != nil {
		return nil, err
	}
	var tasks []*task.Task
	var withTasks []string
	for _, t := range all {
		if t.RealNodes && !realNodes {
			continue
		}
		withTasks = append(withTasks, t.Chapter())
		if len(chapters) == 0 || slices.Contains(chapters, t.Chapter()) {
			tasks = append(tasks, t)
		}
	}
	if len(tasks) == 0 {
		slices.Sort(withTasks)
		return nil, usererr.Errorf("no task is on %s; these chapters have some: %s", strings.Join(chapters, " or "), strings.Join(slices.Compact(withTasks), ", "))
	}
	return tasks, nil
}
