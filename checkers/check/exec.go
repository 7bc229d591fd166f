package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers/expr"
	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Exec runs a script in each pod of a workload, or in the grader's own, and tests what comes of it.
type Exec struct {
	Namespace string                  `toml:"namespace"` // unless Workload has it
	Workload  snapshot.Ref            `toml:"workload"`
	Script    string                  `toml:"script"`
	That      expr.Expression[bool]   `toml:"that"`
	Queries   *QueryLimit             `toml:"queries"`
	Expected  string                  `toml:"expected"`
	Observed  expr.Expression[string] `toml:"observed"`
}

func (c Exec) Validate(file *tomlfile.File, path string) {
	if c.Workload != "" {
		RequireWorkload(file, path+".workload", c.Workload.In(c.Namespace))
	}
	file.Require(path+".script", c.Script)
	file.Require(path+".that", string(c.That))
	file.Require(path+".expected", c.Expected)
	c.That.Validate(file, path+".that")
	c.Observed.Validate(file, path+".observed")
	if c.Queries != nil {
		c.Queries.validate(file, path+".queries")
	}
}

func (c Exec) record(in *Input) {
	in.recordListings(slices.Concat(c.That.Listings(), c.Observed.Listings())...)
}

func (c Exec) Judge(in *Input) *Failure {
	if c.Workload == "" {
		return c.judgeInGradersPod(in)
	}
	key := c.Workload.In(c.Namespace).Key()
	pods, failure := podsForScript(in, key, c.Expected)
	if failure != nil {
		return failure
	}
	failure = c.judgeIn(in, pods)
	if failure == nil {
		return nil
	}
	workload, _ := in.Find(key) // Its pods were just found.
	failure.Causes = slices.Concat(in.Diagnoser.DNS(), failure.Causes, in.Diagnoser.Diagnose(workload))
	failure.Awaiting = key.Namespace
	return failure
}

func (c Exec) judgeInGradersPod(in *Input) *Failure {
	pod, ok := in.Prober.Client()
	if !ok {
		return nil
	}
	failure := c.judgeIn(in, []snapshot.Object{pod})
	if failure == nil {
		return nil
	}
	failure.Causes = append(in.Diagnoser.DNS(), failure.Causes...)
	failure.Awaiting = c.Namespace
	return failure
}

// podsForScript lists the pods of a workload, or fails unless a script can run in as many as it wants.
func podsForScript(in *Input, key snapshot.Key, expected string) ([]snapshot.Object, *Failure) {
	o, ok := in.Find(key)
	if !ok {
		return nil, Missing(in, key, expected)
	}
	pods := probe.Runnable(o.Pods())
	if len(pods) >= max(1, o.WantedPods()) {
		return pods, nil
	}
	return nil, &Failure{
		Expected: expected,
		Observed: fmt.Sprintf("%s wants %d pods, and the check can run its command in %d", o, o.WantedPods(), len(pods)),
		Causes:   append(in.Diagnoser.DNS(), in.Diagnoser.Diagnose(o)...),
		Awaiting: key.Namespace,
	}
}

func interrupted(result probe.Result, expected string) *Failure {
	return &Failure{Expected: expected, Observed: "the container of " + result.Pod.String() + " has ended", Awaiting: result.Pod.GetNamespace()}
}

func (c Exec) judgeIn(in *Input, pods []snapshot.Object) *Failure {
	script := c.Script
	if c.Queries != nil {
		script = withQueryTrace(script)
	}
	for _, result := range in.runCached(pods, script) {
		if result.ExitCode == probe.Interrupted {
			return interrupted(result, c.Expected)
		}
		var asked []string
		if c.Queries != nil {
			result.Output, asked = cutQueryTrace(in, result)
		}
		if failure := c.judgeOutput(in, result); failure != nil {
			return failure
		}
		if c.Queries == nil {
			continue
		}
		if failure := c.Queries.judge(in, result.Pod, asked, c.Expected); failure != nil {
			return failure
		}
	}
	return nil
}

func (c Exec) judgeOutput(in *Input, result probe.Result) *Failure {
	self := maps.Clone(result.Pod.Object)
	self["output"] = result.Output
	self["exitCode"] = result.ExitCode
	if c.That.Eval(in.Snapshot, self) {
		return nil
	}
	if c.Observed != "" {
		return &Failure{Expected: c.Expected, Observed: result.Pod.String() + " " + c.Observed.Eval(in.Snapshot, self)}
	}
	printed := strings.NewReplacer("\n", ", ", "\t", " ").Replace(cmp.Or(result.Output, "nothing"))
	return &Failure{Expected: c.Expected, Observed: fmt.Sprintf("in %s, the test printed: %.300s", result.Pod, printed)}
}
