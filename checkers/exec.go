package checkers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/exec"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/labapp/proc"
	"github.com/podschool/podschool/internal/tomlfile"
)

// An execCheck runs a script in each pod of a workload, or in the grader's own, and tests what comes of it.
type execCheck struct {
	Namespace string             `toml:"namespace"`
	Workload  workloadRef        `toml:"workload"`
	Script    string             `toml:"script"`
	That      expression[bool]   `toml:"that"`
	Queries   *queryLimit        `toml:"queries"`
	Expected  string             `toml:"expected"`
	Observed  expression[string] `toml:"observed"`
}

func (c execCheck) validate(file *tomlfile.File, path string) {
	if c.Workload != "" {
		file.Require(path+".namespace", c.Namespace)
		c.Workload.validate(file, path+".workload")
	}
	file.Require(path+".script", c.Script)
	file.Require(path+".that", string(c.That))
	file.Require(path+".expected", c.Expected)
	c.That.validate(file, path+".that")
	c.Observed.validate(file, path+".observed")
	if c.Queries != nil {
		c.Queries.validate(file, path+".queries")
	}
}

func (c execCheck) judge(s *scene) *finding {
	found := &finding{expected: c.Expected, awaiting: c.Namespace}
	if c.Workload == "" {
		if !s.startProbe() {
			return nil
		}
		s.forget() // The pod may be new.
		if pod, ok := s.get(pods, graderNamespace, probePod); ok && c.passesIn(s, []object{pod}, found) {
			return nil
		}
		found.causes = append(s.diagnoseDNS(), found.causes...)
		return found
	}
	o, ok := s.getWorkload(c.Namespace, c.Workload)
	if !ok {
		return s.missingWorkload(c.Namespace, c.Workload, c.Expected)
	}
	if running := s.runningPods(o); len(running) < max(1, s.wantedPods(o)) {
		found.observed = fmt.Sprintf("%s wants %d pods, and the check can run its command in %d", o, s.wantedPods(o), len(running))
	} else if c.passesIn(s, running, found) {
		return nil
	}
	found.causes = slices.Concat(s.diagnoseDNS(), found.causes, s.diagnose(o))
	return found
}

// passesIn notes in found what it observed, if the check is not met.
func (c execCheck) passesIn(s *scene, running []object, found *finding) bool {
	script := c.Script
	if c.Queries != nil {
		script = withQueryTrace(script)
	}
	holds := c.That.in(s)
	for _, run := range s.runCached(running, script) {
		if run.exitCode == cutShort {
			found.observed = "the container of " + run.pod.String() + " has ended"
			return false
		}
		var asked []string
		if c.Queries != nil {
			run.output, asked = s.cutQueryTrace(run)
		}
		self := maps.Clone(run.pod.Object)
		self["output"], self["exitCode"] = run.output, run.exitCode
		if !holds(self) {
			found.observed = fmt.Sprintf("in %s, the test printed: %.200s", run.pod, cmp.Or(run.output, "nothing"))
			if c.Observed != "" {
				found.observed = run.pod.String() + " " + c.Observed.in(s)(self)
			}
			return false
		}
		if c.Queries != nil && !c.Queries.keptBy(s, run.pod, asked, found) {
			return false
		}
	}
	return true
}

// runningPods are those of a workload in which a script can run.
func (s *scene) runningPods(o object) []object {
	return slices.DeleteFunc(s.podsOf(o), func(pod object) bool {
		_, ok := courseContainer(as[corev1.Pod](s, pod))
		return !ok || terminating(pod)
	})
}

// courseContainer is the first that runs a course image, since no other is sure to have the tools.
func courseContainer(pod *corev1.Pod) (corev1.Container, bool) {
	for _, c := range pod.Spec.Containers {
		if slices.ContainsFunc(labapp.Images(), func(image labapp.Image) bool { return image.Name == c.Image }) {
			return c, slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
				return status.Name == c.Name && status.State.Running != nil
			})
		}
	}
	return corev1.Container{}, false
}

// cutShort is the exit code of a script whose container ended before it could.
const cutShort = -1

// A run is a script's outcome in one pod.
type run struct {
	pod      object
	output   string
	exitCode int
}

// runIn runs a script in running pods, side by side. One that could not run is the scene's failure, and never a result.
func (s *scene) runIn(running []object, script func(pod object) string) []run {
	const atOnce = 8
	runs := make([]run, len(running))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, pod := range running {
		was := as[corev1.Pod](s, pod)
		container, _ := courseContainer(was)
		// A trace, even one that goes nowhere, marks the script's DNS queries as the grader's.
		text := fmt.Sprintf("export %s=/dev/null\n{\n%s\n} 2>&1", proc.DNSTrace, script(pod))
		group.Go(func() error {
			output, err := s.grader.exec(s.ctx, pod.GetNamespace(), pod.GetName(), container.Name, "/bin/sh", "-c", text)
			exit, exited := errors.AsType[exec.CodeExitError](err)
			runs[i] = (run{pod, strings.TrimSpace(string(output)), exit.Code})
			if err == nil || exited {
				return nil
			}
			if s.grader.hasEnded(s.ctx, was) {
				runs[i].exitCode = cutShort
				return nil
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		s.fail(err)
		return nil
	}
	return runs
}

// hasEnded asks afresh whether a pod has gone, or its containers have changed, as in any rollout.
func (g *Grader) hasEnded(ctx context.Context, was *corev1.Pod) bool {
	now, err := g.client.CoreV1().Pods(was.Namespace).Get(ctx, was.Name, metav1.GetOptions{})
	if err != nil {
		return apierrors.IsNotFound(err)
	}
	return now.DeletionTimestamp != nil || !equality.Semantic.DeepEqual(now.Status.ContainerStatuses, was.Status.ContainerStatuses)
}
