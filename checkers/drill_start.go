package checkers

import (
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/await"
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
func (d drill) startSlowly(s *scene, o object) (found *finding) {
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
	defer s.putBack(func(s *scene) { s.deletePod(d.Namespace, trial.Name) })
	_, err := s.grader.client.CoreV1().Pods(d.Namespace).Create(s.ctx, trial, metav1.CreateOptions{})
	s.fail(err)
	s.watch(seconds(d.Seconds)+drillLimit, func() error {
		pod, ok := s.get(pods, d.Namespace, trial.Name)
		if !ok {
			s.fail(fmt.Errorf("pod %s was deleted during the drill; check again", trial.Name))
			return nil
		}
		var over bool
		if found, over = judge(s, pod); over {
			return nil
		}
		return errors.Join(errors.New("the drill did not end"), await.Pause(s.ctx, time.Second))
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
