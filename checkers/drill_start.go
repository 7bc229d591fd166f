package checkers

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/tomlfile"
)

func (d drill) validateStart(file *tomlfile.File, path string) {
	d.allowOnly(file, path, "seconds", "expect")
	if d.Expect != "" && d.Expect != noRestart && d.Expect != unready {
		file.Reject(path+".expect", "must be no-restart or unready")
	}
	requireSeconds(file, path+".seconds", d.Seconds, 1)
}

// startSlowly runs one more pod of the template, whose web server stays deaf for as long as the drill lasts.
func (d drill) startSlowly(s *scene, o object, undo *undoLog) (found *finding) {
	judge := d.judgeStart
	if d.Expect == unready {
		// A probe that ignores the app passes as soon in this pod as it did in the others.
		d.Seconds += min(s.secondsToReady(o), maxSeconds)
		judge = d.judgeReadiness
	}
	trial := s.podFor(o)
	// With no labels, no controller adopts it and no Service calls it. It ends by itself, in case this process is killed.
	trial.Name, trial.Labels, trial.Spec.ActiveDeadlineSeconds = drillName(), nil, new(int64(d.Seconds)+int64(drillLimit.Seconds()))
	for i, c := range trial.Spec.Containers {
		others := slices.DeleteFunc(c.Env, func(e corev1.EnvVar) bool { return e.Name == "WARM_UP" })
		trial.Spec.Containers[i].Env = append(others, corev1.EnvVar{Name: "WARM_UP", Value: "1h"})
	}
	undo.Delete = []podRef{{Name: trial.Name}}
	if !undo.save(s) {
		return nil
	}
	expected := "room for one more pod of " + o.String()
	from := len(s.history(pods))
	_, err := s.grader.client.CoreV1().Pods(d.Namespace).Create(s.ctx, trial, metav1.CreateOptions{})
	if apierrors.IsForbidden(err) {
		return &finding{expected: expected, observed: "it is refused", causes: refusalIn(err.Error()).found(o.describe(), "a pod of %s is refused: %v", o, err)}
	}
	s.fail(err)
	var block blockage
	s.watch(seconds(d.Seconds)+drillLimit, func() error {
		pod, ok := s.get(pods, d.Namespace, trial.Name)
		if !ok {
			s.fail(fmt.Errorf("pod %s was deleted during the drill; check again", trial.Name))
			return nil
		}
		over := s.history(pods).ever(from, pod, func(was object) (over bool) {
			found, over = judge(s, was)
			return over
		})
		if over {
			return nil
		}
		causes := s.diagnoseScheduling(pod, as[corev1.Pod](s, pod))
		if block.lasts(blocked(causes)) {
			found = &finding{expected: expected, observed: "it stays Pending", causes: causes}
			return nil
		}
		return errDrillGoesOn
	})
	return found
}

func (d drill) judgeStart(s *scene, o object) (found *finding, over bool) {
	pod := as[corev1.Pod](s, o)
	for _, c := range reportedContainers(pod) {
		switch end, running := c.lastEnd(), c.status.State.Running; {
		case c.init:
		case end != nil:
			return &finding{
				expected: fmt.Sprintf("no restart while a pod of %s takes %d s to start", d.Workload.in(d.Namespace), d.Seconds),
				observed: fmt.Sprintf("its container was ended after %s", end.FinishedAt.Sub(end.StartedAt.Time)), causes: s.explainEnd(o, pod, c),
			}, true
		case running != nil && s.since(running.StartedAt.Time) > seconds(d.Seconds):
			over = true
		}
	}
	return nil, over
}
