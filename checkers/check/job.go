package check

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Job wants a Job to have done its work, or to be set up within limits.
type Job struct {
	Object      snapshot.Ref `toml:"object"`
	Complete    bool         `toml:"complete"`
	Indexes     int          `toml:"indexes"` // so many, from 0, have completed
	Reports     []string     `toml:"reports"` // each is the termination message of exactly one pod
	Parallelism Range        `toml:"parallelism"`
	Retries     Range        `toml:"retries"`
	Seconds     Range        `toml:"seconds"` // how long it may run
}

// A Range bounds a whole number. A bound of 0 is not given.
type Range struct {
	AtLeast int64 `toml:"at_least"`
	AtMost  int64 `toml:"at_most"`
}

func (r Range) validate(file *tomlfile.File, path string) {
	if r.AtLeast < 0 || r.AtMost < 0 {
		file.Reject(path, "cannot be negative")
	} else if r.exceededBy(r.AtLeast) {
		file.Reject(path, "has at_least above at_most")
	}
}

func (r Range) exceededBy(n int64) bool { return r.AtMost > 0 && n > r.AtMost }

func (r Range) contains(n int64) bool { return n >= r.AtLeast && !r.exceededBy(n) }

func (r Range) String() string {
	switch {
	case r.AtMost > 0 && r.AtLeast == r.AtMost:
		return fmt.Sprint(r.AtMost)
	case r.AtMost == 0:
		return fmt.Sprint("at least ", r.AtLeast)
	case r.AtLeast == 0:
		return fmt.Sprint("at most ", r.AtMost)
	}
	return fmt.Sprintf("from %d to %d", r.AtLeast, r.AtMost)
}

func (c Job) Validate(file *tomlfile.File, path string) {
	key, ok := requireObject(file, path+".object", c.Object)
	if ok && key.Kind.Resource != snapshot.Jobs {
		file.Reject(path+".object", `must name a Job, such as "shop/job/import"`)
	}
	rejectNegative(file, path+".indexes", c.Indexes)
	c.Parallelism.validate(file, path+".parallelism")
	c.Retries.validate(file, path+".retries")
	c.Seconds.validate(file, path+".seconds")
}

func (c Job) Judge(in *Input) *Failure {
	key := c.Object.Key()
	o, ok := in.Find(key)
	if !ok {
		return Missing(in, key, key.String()+" exists")
	}
	job := snapshot.As[batchv1.Job](o)
	if expected, problem := c.settings(job.Spec); problem != "" {
		return &Failure{Expected: key.String() + " " + expected, Observed: problem}
	}
	expected, problem := c.result(o, job)
	if problem == "" {
		return nil
	}
	return &Failure{Expected: key.String() + " " + expected, Observed: problem, Causes: in.Diagnoser.Diagnose(o), Awaiting: key.Namespace}
}

func (c Job) settings(spec batchv1.JobSpec) (expected, problem string) {
	parallelism := ptr.Deref(spec.Parallelism, 1)
	if !c.Parallelism.contains(int64(parallelism)) {
		return fmt.Sprintf("runs %s pods at a time", c.Parallelism), fmt.Sprint("it has parallelism ", parallelism)
	}
	if field, retries := retryLimit(spec); !c.Retries.contains(int64(retries)) {
		return fmt.Sprintf("allows %s retries", c.Retries), fmt.Sprintf("it has %s %d", field, retries)
	}
	return runTime(spec, c.Seconds, "it")
}

// retryLimit is the lower of the two limits, since a Job that has both stops retrying at either.
func retryLimit(spec batchv1.JobSpec) (field string, retries int32) {
	shared := ptr.Deref(spec.BackoffLimit, math.MaxInt32) // The API server always sets it.
	if perIndex := spec.BackoffLimitPerIndex; perIndex != nil && *perIndex <= shared {
		return "backoffLimitPerIndex", *perIndex
	}
	return "backoffLimit", shared
}

// runTime holds the deadlines of a Job, or of a template for one, against how long it may run. The problem begins with subject.
func runTime(spec batchv1.JobSpec, seconds Range, subject string) (expected, problem string) {
	expected = fmt.Sprintf("gives a run %s seconds", seconds)
	ofJob := spec.ActiveDeadlineSeconds
	ofPod := spec.Template.Spec.ActiveDeadlineSeconds
	switch {
	case ofJob != nil && !seconds.contains(*ofJob):
		return expected, fmt.Sprintf("%s has activeDeadlineSeconds %d", subject, *ofJob)
	case ofPod != nil && *ofPod < seconds.AtLeast:
		return expected, fmt.Sprintf("%s gives each pod activeDeadlineSeconds %d", subject, *ofPod)
	case ofJob != nil || seconds.AtMost == 0:
		return expected, ""
	case ofPod != nil:
		return expected, subject + " has a deadline only for each pod, which starts again with every new pod"
	}
	return expected, subject + " has no deadline"
}

func (c Job) result(o snapshot.Object, job *batchv1.Job) (expected, problem string) {
	status := job.Status
	if c.Complete && !o.HasJobCondition(batchv1.JobComplete) {
		state := "is not Complete"
		if o.HasJobCondition(batchv1.JobFailed) {
			state = "has failed"
		}
		return "is Complete", fmt.Sprintf("it %s, with %d succeeded and %d failed pods", state, status.Succeeded, status.Failed)
	}
	if leadingIndexes(status.CompletedIndexes) < c.Indexes {
		expected = "has completed an index for each item of its work"
		if status.CompletedIndexes == "" {
			return expected, "it has no completed index"
		}
		return expected, "its completed indexes are only " + status.CompletedIndexes
	}
	return c.reports(o)
}

// leadingIndexes counts the indexes from 0 to the first gap, in a list such as "0-2,5,6".
func leadingIndexes(list string) int {
	count := 0
	for interval := range strings.SplitSeq(list, ",") {
		first, last, isRange := strings.Cut(interval, "-")
		if !isRange {
			last = first
		}
		end, err := strconv.Atoi(last)
		if err != nil || first != strconv.Itoa(count) {
			break
		}
		count = end + 1
	}
	return count
}

func (c Job) reports(o snapshot.Object) (expected, problem string) {
	pods := map[string]int{} // by what they report
	for _, pod := range o.Pods() {
		pods[terminationMessages(pod)]++
	}
	for _, wanted := range c.Reports {
		if pods[wanted] != 1 {
			return fmt.Sprintf("has exactly one pod that reports %q, and nothing else", wanted), "it has " + countOf(pods[wanted], "such pod")
		}
	}
	return "", ""
}

// terminationMessages has a line for each ordinary container that has ended with a message.
func terminationMessages(pod snapshot.Object) string {
	var messages []string
	for _, status := range pod.Pod().Status.ContainerStatuses {
		if end := status.State.Terminated; end != nil {
			messages = append(messages, strings.TrimSpace(end.Message))
		}
	}
	return strings.Join(slices.DeleteFunc(messages, func(message string) bool { return message == "" }), "\n")
}
