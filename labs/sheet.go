package labs

import (
	"context"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/cluster"
)

// onlyVariant is that of a task and of a sheet, which vary by their seed instead.
const onlyVariant = "drawn"

// A TaskSpec is what a task's manifest says of its cluster and its objectives.
type TaskSpec struct {
	Title      string
	Minutes    int
	Workers    int
	Metrics    bool
	Ingress    bool
	RealNodes  bool
	Operators  []string
	Objectives []checkers.Objective
}

// NewTask loads a lab that shares its cluster with others, and so runs only as a part of a sheet.
// The last part of dir is its id, which no other task of the sheet may have.
func NewTask(dir string, spec TaskSpec, files map[string]string) (*Lab, error) {
	f := folder{dir: dir, files: files}
	task := &Lab{
		ID:         path.Base(dir),
		Title:      spec.Title,
		Minutes:    spec.Minutes,
		Brief:      files["brief.md"],
		Objectives: spec.Objectives,
		RealNodes:  spec.RealNodes,
		workers:    spec.Workers,
		metrics:    spec.Metrics,
		ingress:    spec.Ingress,
		operators:  spec.Operators,
		variants:   []variant{{Name: onlyVariant}},
		folder:     f,
		stepsDir:   path.Base(dir),
	}
	for _, file := range f.under("answers") {
		if match := answerFile.FindStringSubmatch(file); match != nil {
			script := strings.TrimSpace(files[file])
			task.answers = append(task.answers, answer{file: file, right: match[1] == "right", variants: task.Variants(), script: script})
		}
	}
	return task, errors.Join(f.requireMarkdown("brief.md"), f.checkCharts(), task.parseSteps())
}

// NewSheet puts tasks together as one lab, on a cluster that has all that any of them needs.
// The script first runs before their steps. Their objectives, files and charts must have different names.
func NewSheet(id, title, first string, tasks []*Lab) *Lab {
	sheet := &Lab{
		ID:       id,
		Title:    title,
		variants: []variant{{Name: onlyVariant}},
		folder:   folder{dir: id, files: map[string]string{path.Join(setupDir, "first.sh"): first}},
		tasks:    tasks,
	}
	for _, task := range tasks {
		sheet.Minutes += task.Minutes
		sheet.Objectives = append(sheet.Objectives, task.Objectives...)
		sheet.RealNodes = sheet.RealNodes || task.RealNodes
		sheet.workers = max(sheet.workers, task.workers)
		sheet.metrics = sheet.metrics || task.metrics
		sheet.ingress = sheet.ingress || task.ingress
		sheet.operators = append(sheet.operators, task.operators...)
		shared := maps.Clone(task.folder.files)
		maps.DeleteFunc(shared, func(name, _ string) bool {
			return !strings.HasPrefix(name, learnerFiles+"/") && !strings.HasPrefix(name, chartsDir+"/")
		})
		maps.Copy(sheet.folder.files, shared)
	}
	sheet.operators = slices.Compact(slices.Sorted(slices.Values(sheet.operators)))
	return sheet
}

// IsSheet is true of a lab that is made of tasks. Its objectives are never listed as one.
func (l *Lab) IsSheet() bool { return len(l.tasks) > 0 }

// setTasksUp runs several tasks' steps at once, since they mostly wait for pods.
func (l *Lab) setTasksUp(ctx context.Context, provider cluster.Provider, dir string) error {
	const perCore = 4
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(perCore * runtime.GOMAXPROCS(0))
	for _, task := range l.tasks {
		group.Go(func() error {
			if err := task.extractSteps(provider, dir); err != nil {
				return err
			}
			return task.runStepFiles(ctx, provider, dir, onlyVariant)
		})
	}
	return group.Wait()
}

// TrySheet is Try for a sheet, which has no variant to choose.
func (l *Lab) TrySheet(ctx context.Context, provider cluster.Provider, dir string, try func(Trial) error) error {
	return l.Try(ctx, provider, dir, onlyVariant, try)
}

// QuickestWay is a task's first right answer.
func (l *Lab) QuickestWay() string { return l.Solution(onlyVariant) }

// RunAnswer runs one of a task's answers as the learner. The file is a path in the task's folder.
func (t Trial) RunAnswer(ctx context.Context, task *Lab, file string) error {
	if err := task.folder.extract(answer{file: file}.dir(), filepath.Join(t.dir, learnerFiles)); err != nil {
		return err
	}
	return t.Run(ctx, task.folder.path(file), task.folder.files[file])
}

// RunQuickestWay runs a task's first right answer as the learner.
func (t Trial) RunQuickestWay(ctx context.Context, task *Lab) error {
	first := slices.IndexFunc(task.answers, func(a answer) bool { return a.right })
	return t.RunAnswer(ctx, task, task.answers[first].file)
}

// Check grades the trial's cluster.
func (t Trial) Check(ctx context.Context) (checkers.Report, error) {
	return t.grader.Check(ctx, t.baseline, func(string) {})
}
