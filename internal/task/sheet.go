package task

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/tomlfile"
	"github.com/podschool/podschool/labs"
)

// MaxTasks is the most that share a cluster.
const MaxTasks = 20

// A Drawn task has its names and numbers. Each of its objectives' ids begins with its number.
type Drawn struct {
	*Task
	Number    int // from 1
	Namespace string
	Worker    string // empty unless it has one of its own
	Lab       *labs.Lab
}

// A Sheet is some tasks on one cluster.
type Sheet struct {
	Tasks []Drawn
	Lab   *labs.Lab
}

// NewSheet takes the values that Deal gave for the tasks.
func NewSheet(id, title string, tasks []*Task, values []Values) (Sheet, error) {
	var sheet Sheet
	var parts []*labs.Lab
	workers := 0
	for i, t := range tasks {
		v := maps.Clone(values[i])
		d := Drawn{Task: t, Number: i + 1, Namespace: v["ns"]}
		v["n"] = strconv.Itoa(d.Number)
		if t.Node {
			workers++
			if workers > blueprint.MaxWorkers {
				return Sheet{}, fmt.Errorf("a sheet has %d tasks with a node at most", blueprint.MaxWorkers)
			}
			d.Worker = blueprint.Nodes(workers)[workers].Name
			v["node"] = d.Worker
		}
		var err error
		d.Lab, err = d.load(v, workers)
		if err != nil {
			return Sheet{}, err
		}
		sheet.Tasks = append(sheet.Tasks, d)
		parts = append(parts, d.Lab)
	}
	sheet.Lab = labs.NewSheet(id, title, firstStep(sheet.Tasks), parts)
	return sheet, nil
}

func (d Drawn) load(v Values, workers int) (*labs.Lab, error) {
	files := map[string]string{}
	for name, text := range d.files {
		filled, err := v.fill(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.path(name), err)
		}
		files[d.ownName(name)] = filled
	}
	var m manifest
	file, err := tomlfile.Decode(d.path(manifestName), files[manifestName], &m)
	if err != nil {
		return nil, err
	}
	m.validateObjectives(file)
	if err := file.Err(); err != nil {
		return nil, err
	}
	for i, objective := range m.Objectives {
		m.Objectives[i].ID = d.objectiveID(objective.ID)
	}
	spec := labs.TaskSpec{
		Title:      m.Title,
		Minutes:    m.Minutes,
		Workers:    workers,
		Metrics:    m.Metrics,
		Ingress:    m.Ingress,
		RealNodes:  m.RealNodes,
		Operators:  m.Operators,
		Objectives: m.Objectives,
	}
	return labs.NewTask(d.path(d.Namespace), spec, files)
}

func (d Drawn) objectiveID(id string) string { return fmt.Sprint(d.Number, "-", id) }

// ownName keeps the files of different tasks apart. What the learner gets or writes is in a folder named after the namespace.
func (d Drawn) ownName(name string) string {
	top, rest, _ := strings.Cut(name, "/")
	answer, inside, nested := strings.Cut(rest, "/")
	switch {
	case top == "files":
		return path.Join(top, d.Namespace, rest)
	case top == "charts":
		return path.Join(top, d.Namespace+"-"+rest)
	case top == "answers" && nested:
		return path.Join(top, answer, d.Namespace, inside)
	}
	return name
}

func (m manifest) validateObjectives(file *tomlfile.File) {
	checkers.Validate(file, m.Objectives)
	unused := maps.Clone(m.Shares)
	for i, objective := range m.Objectives {
		delete(unused, objective.ID)
		if len(objective.Drills) > 0 || len(objective.Traffic) > 0 {
			file.Reject(fmt.Sprint("objective.", i), "cannot have a drill or a traffic check, since a task is graded as it stands")
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		file.Reject("shares", fmt.Sprintf("there is no objective %q", id))
	}
}

// firstStep creates the namespaces, and reserves each worker for its task. All other pods run on the control plane.
// It creates the ServiceAccounts too, since a pod is rejected until the controller has got round to that.
func firstStep(tasks []Drawn) string {
	var objects, taints strings.Builder
	for _, d := range tasks {
		fmt.Fprintf(&objects, "---\napiVersion: v1\nkind: Namespace\nmetadata: {name: %s}\n", d.Namespace)
		fmt.Fprintf(&objects, "---\napiVersion: v1\nkind: ServiceAccount\nmetadata: {name: default, namespace: %s}\n", d.Namespace)
		if d.Worker != "" {
			fmt.Fprintf(&taints, "kubectl taint node %s reserved=%s:NoSchedule\n", d.Worker, d.Namespace)
		}
	}
	if taints.Len() > 0 {
		fmt.Fprintf(&taints, "kubectl taint node %s node-role.kubernetes.io/control-plane-\n", blueprint.ControlPlane)
	}
	return "kubectl apply --server-side -f - <<EOF\n" + objects.String() + "EOF\n" + taints.String()
}
