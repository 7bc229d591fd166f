package checkers

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	drillPrefix = "drill-"
	// drillMark is the annotation that makes a template new.
	drillMark = "podschool.test/drill"
	// nameDelay lets endpoints, kube-proxy and DNS follow new pods.
	nameDelay = 2 * quietTime
)

func (d drill) checks() []placedCheck {
	return slices.Concat(place("state", d.State), place("serves", d.Serves), place("exec", d.Exec))
}

func (d drill) validateRenewal(file *tomlfile.File, path string) {
	d.allowOnly(file, path, "lossless", "keeps_data", "state", "serves", "exec", "at_least", "at_most")
	if resource, _ := d.Workload.split(); d.Do == rollOut && resource != deployments {
		file.Reject(path+".workload", "only a Deployment is rolled out; use replace-pods")
	}
	if d.Lossless != nil {
		d.Lossless.validate(file, path+".lossless")
	}
	for _, c := range d.checks() {
		c.validate(file, path+"."+c.path)
	}
}

// renew gives the workload new pods, and then runs the drill's checks.
func (d drill) renew(s *scene, o object, undo *undoLog) (found *finding) {
	undo.Marked = d.Do == rollOut
	if d.KeepsData {
		undo.Note = note(drillName())
		undo.Disturbed = podRefs(s.podsOf(o)) // The note is removed from the pods that take their place.
	}
	if !undo.save(s) {
		return nil
	}
	var count counter
	if d.Lossless != nil {
		count, found = d.Lossless.startTraffic(s, drillName(), 2*drillLimit)
	}
	if found == nil && s.err == nil && d.KeepsData {
		found = undo.Note.leave(s, o)
	}
	if found != nil || s.err != nil {
		return found
	}
	podsFrom, setsFrom := len(s.history(pods)), len(s.history(replicaSets))
	if d.Do == rollOut {
		d.mark(s, fmt.Sprintf("%q", time.Now().Format(time.RFC3339Nano)))
	} else {
		for _, pod := range s.podsOf(o) {
			s.deletePod(d.Namespace, pod.GetName())
		}
	}
	found = d.awaitSteady(s, d.Workload)
	if found == nil {
		found = d.overstepped(s, o, s.extremesOf(o, s.history(pods), podsFrom, s.history(replicaSets), setsFrom))
	}
	if found == nil && d.Lossless != nil {
		found = d.losses(s, o, count)
	}
	if found == nil && d.KeepsData {
		found = undo.Note.find(s, o)
	}
	if found == nil {
		found = s.judgeWithin(nameDelay, d.checks())
	}
	if found != nil {
		found.observed = "after " + d.String() + ", " + found.observed
	}
	return found
}

func drillName() string { return drillPrefix + strings.ToLower(rand.Text()[:6]) }

// startTraffic waits for the Service to answer: with no readiness probe, pods are Ready before they serve.
func (p servicePort) startTraffic(s *scene, pod string, lifetime time.Duration) (counter, *finding) {
	answers := servesCheck{servicePort: p, Expected: "Service " + p.String() + " answers"}
	if found := s.judgeWithin(startPatience, place("serves", []servesCheck{answers})); found != nil || s.err != nil {
		return counter{}, found
	}
	count, err := p.startCounting(s, pod, lifetime)
	s.fail(err)
	return count, nil
}

// judgeWithin returns nil as soon as all the checks are met, or else what failed last.
func (s *scene) judgeWithin(limit time.Duration, checks []placedCheck) (found *finding) {
	began := time.Now()
	s.watch(drillLimit, func() error {
		for _, c := range checks {
			found = c.judge(s)
			if found != nil {
				break
			}
		}
		if found != nil && time.Since(began) < limit {
			return errors.New(found.observed)
		}
		return nil
	})
	return found
}

// mark sets the template's annotation to a JSON value.
func (d drill) mark(s *scene, value string) {
	_, name := d.Workload.split()
	patch := fmt.Sprintf(`{"spec":{"template":{"metadata":{"annotations":{%q:%s}}}}}`, drillMark, value)
	_, err := s.grader.client.AppsV1().Deployments(d.Namespace).Patch(s.ctx, name, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	s.fail(err)
}

// rollBack also removes the drill's ReplicaSet, so that `rollout undo` leads where it did before.
func (d drill) rollBack(s *scene) {
	isMarked := func(o object) bool { return as[workload](s, o).Spec.Template.Annotations[drillMark] != "" }
	o, ok := s.getWorkload(d.Namespace, d.Workload)
	if !ok {
		return
	}
	if isMarked(o) {
		d.mark(s, "null")
	}
	d.awaitSteady(s, d.Workload) // If that is blocked, the way there was too, and has been reported.
	if s.err != nil {
		return
	}
	for _, set := range s.owned(replicaSets, o) {
		if isMarked(set) {
			s.fail(unlessGone(s.grader.client.AppsV1().ReplicaSets(d.Namespace).Delete(s.ctx, set.GetName(), metav1.DeleteOptions{})))
		}
	}
}

func (s *scene) deletePod(namespace, name string) {
	s.fail(unlessGone(s.grader.client.CoreV1().Pods(namespace).Delete(s.ctx, name, metav1.DeleteOptions{})))
}

func unlessGone(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
