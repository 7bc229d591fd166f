package checkers

import (
	"fmt"
	"slices"

	"github.com/podschool/podschool/internal/tomlfile"
)

// An Objective is one goal of a lab, as lab.toml gives it. It is met when all its checks are.
type Objective struct {
	ID         string            `toml:"id"`
	Text       string            `toml:"text"`
	State      []stateCheck      `toml:"state"`
	Admission  []admissionCheck  `toml:"admission"`
	Serves     []servesCheck     `toml:"serves"`
	Exec       []execCheck       `toml:"exec"`
	Traffic    []trafficCheck    `toml:"traffic"`
	Unchanged  []unchangedCheck  `toml:"unchanged"`
	Conduct    []conductCheck    `toml:"conduct"`
	Access     []accessCheck     `toml:"access"`
	NoGain     []noGainCheck     `toml:"no_gain"`
	Selector   []selectorCheck   `toml:"selector"`
	Kubeconfig []kubeconfigCheck `toml:"kubeconfig"`
	Drills     []drill           `toml:"drill"`
}

type check interface {
	validate(file *tomlfile.File, path string)
	// judge returns nil if the check is met. Any error in scene.err voids the answer.
	judge(s *scene) *finding
}

// A finding is a check that is not met.
type finding struct {
	expected, observed string
	causes             []Cause
	// awaiting is the namespace whose controllers may yet put it right, if there is one.
	awaiting string
}

type placedCheck struct {
	check
	path string
}

func place[C check](kind string, checks []C) (placed []placedCheck) {
	for i, c := range checks {
		placed = append(placed, placedCheck{c, fmt.Sprintf("%s.%d", kind, i)})
	}
	return placed
}

func (o Objective) checks() []placedCheck {
	return slices.Concat(place("access", o.Access), place("no_gain", o.NoGain), place("selector", o.Selector), place("kubeconfig", o.Kubeconfig),
		place("state", o.State), place("admission", o.Admission), place("serves", o.Serves), place("exec", o.Exec),
		place("traffic", o.Traffic), place("unchanged", o.Unchanged), place("conduct", o.Conduct))
}

// OnlyDrills reports whether nothing but a drill can fail the objective.
func (o Objective) OnlyDrills() bool { return len(o.checks()) == 0 }

// Validate records in file what is wrong with a lab's objectives.
func Validate(file *tomlfile.File, objectives []Objective) {
	if len(objectives) == 0 {
		file.Reject("objective", "a lab needs at least one [[objective]]")
	}
	ids := map[string]bool{}
	for i, objective := range objectives {
		path := fmt.Sprintf("objective.%d", i)
		file.RequireID(path+".id", objective.ID, ids)
		file.Require(path+".text", objective.Text)
		if objective.OnlyDrills() && len(objective.Drills) == 0 {
			file.Reject(path, "needs a check, such as [[objective.state]]")
		}
		for j, d := range objective.Drills {
			at := fmt.Sprintf("%s.drill.%d", path, j)
			d.validate(file, at)
			if slices.ContainsFunc(objectives, func(o Objective) bool { return len(o.Traffic) > 0 }) {
				file.Reject(at, "cannot be in a lab with a traffic check, which would charge the learner with the drill's losses; use lossless")
			}
		}
		for _, c := range objective.checks() {
			c.validate(file, path+"."+c.path)
		}
	}
}

func (o Objective) grade(s *scene) Result {
	s.err, s.objective = nil, o.ID
	result := Result{ID: o.ID, Text: o.Text, Verdict: Passed}
	for _, c := range o.checks() {
		found := c.judge(s)
		if found == nil || s.err != nil {
			continue
		}
		work := s.workUnderWay(found.awaiting)
		if work == "" || s.isStuck() {
			if found.awaiting != "" {
				found.causes = append(found.causes, s.damage()...)
			}
			result = o.failed(found)
			break
		}
		// A later check may still fail for good.
		if result.Verdict == Passed {
			result = Result{ID: o.ID, Text: o.Text, Verdict: Settling, Expected: found.expected, Observed: found.observed + "; " + work}
		}
	}
	if s.err != nil {
		return o.unexamined(s)
	}
	if result.Verdict == Passed && s.trail.pending != nil {
		result.Verdict = Settling
		result.Expected = "no request of yours under way"
		result.Observed = "the API server has yet to answer: " + s.trail.pending.String()
	}
	return result
}

// drill runs the drills of an objective whose other checks are met.
func (o Objective) drill(s *scene, waiting func(what string)) Result {
	s.err, s.objective = nil, o.ID
	for _, d := range o.Drills {
		waiting("a drill, with " + d.String())
		found := d.run(s)
		if s.err != nil {
			return o.unexamined(s)
		}
		if found != nil {
			found.causes = append(found.causes, s.damage()...)
			return o.failed(found)
		}
	}
	return Result{ID: o.ID, Text: o.Text, Verdict: Passed}
}

// unexamined is the result after s.err. It is broken, unless the learner caused that error.
func (o Objective) unexamined(s *scene) Result {
	failure := s.err
	result := o.broken(failure)
	s.err = nil
	causes := s.explainFailure(failure)
	if len(causes) > 0 && s.err == nil {
		result.Verdict = Failed
		result.Causes = examples(causes)
		result.unexamined = true
	}
	return result
}

func (o Objective) failed(found *finding) Result {
	return Result{ID: o.ID, Text: o.Text, Verdict: Failed, Expected: found.expected, Observed: found.observed, Causes: examples(found.causes)}
}

func (o Objective) broken(reason error) Result {
	return Result{ID: o.ID, Text: o.Text, Verdict: Broken, Expected: "a cluster that the grader can examine", Observed: reason.Error()}
}
