package checkers

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/tomlfile"
)

// What a fault must lead to.
const (
	restart   = "restart"
	unready   = "unready"
	noRestart = "no-restart"
)

var (
	livenessMisses = define(mechanism{
		id: "liveness-misses-fault", gist: "a liveness probe that misses a hang", section: "probes/liveness",
		why: "Only a failing liveness probe restarts a process that still runs, and only after failureThreshold failures in a row. The kernel accepts connections for a process that hangs.",
	})
	readinessMisses = define(mechanism{
		id: "readiness-misses-fault", gist: "a readiness probe that misses a fault", section: "probes/readiness",
		why: "A pod stays in its Services until its readiness probe has failed failureThreshold times in a row. The kernel accepts connections for a process that hangs.",
	})
)

func (d drill) validateFault(file *tomlfile.File, path string) {
	if !slices.Contains([]string{restart, unready, noRestart}, d.Expect) {
		file.Reject(path+".expect", "must be restart, unready or no-restart")
	}
	requireSeconds(file, path+".seconds", d.Seconds, 1)
	if d.Pods < 0 {
		file.Reject(path+".pods", "cannot be negative")
	}
	if d.Of != "" {
		d.Of.validate(file, path+".of")
	}
	d.allowOnly(file, path, "pods", "expect", "of", "seconds")
}

// sendFault switches the course's web server to the fault that do names.
func (d drill) sendFault(s *scene, o object, undo *undoLog) (found *finding) {
	struck := s.podsOf(o)
	struck = struck[:min(len(struck), cmp.Or(d.Pods, len(struck)))]
	watched := struck
	if d.Of != "" {
		other, _ := s.getWorkload(d.Namespace, d.Of)
		watched = s.podsOf(other)
	}
	// A liveness probe may condemn the watched pods. They are replaced, so that no
	// back-off builds up from check to check, and no container dies after the drill.
	undo.Faulty = podRefs(struck)
	undo.Delete = podRefs(watched)
	undo.Disturbed = podRefs(slices.Concat(struck, watched))
	if !s.startProbe() || !undo.save(s) {
		return nil
	}
	from := len(s.history(pods))
	for _, pod := range struck {
		// The fault ends by itself, in case this process is killed.
		if problem := s.switchFault(pod, fmt.Sprintf("%s?for=%ds", d.Do, d.Seconds+10)); problem != "" {
			return &finding{expected: "the course's web server in " + pod.String(), observed: "it does not take the drill's fault: " + problem}
		}
	}
	began := time.Now()
	s.watch(seconds(d.Seconds)+drillLimit, func() error {
		over := time.Since(began) >= seconds(d.Seconds)
		found = d.judgeFault(s, watched)
		if d.Expect == unready && s.wereAllUnready(watched, from) {
			found = nil
		}
		if over || (found != nil) == (d.Expect == noRestart) {
			return nil
		}
		return errDrillGoesOn
	})
	if d.Expect == noRestart && found == nil && s.err == nil {
		undo.Delete = nil
	}
	return found
}

// wereAllUnready is true if none of the pods was Ready at some moment, however short, since a place in their history.
func (s *scene) wereAllUnready(watched []object, from int) bool {
	for state := range s.history(pods).statesSince(from) {
		if !slices.ContainsFunc(state, func(pod object) bool { return slices.ContainsFunc(watched, pod.is) && s.isReady(pod) }) {
			return true
		}
	}
	return false
}

func (s *scene) switchFault(o object, fault string) (problem string) {
	pod, port := as[corev1.Pod](s, o), "8080"
	for _, c := range pod.Spec.Containers {
		if at := slices.IndexFunc(c.Env, func(e corev1.EnvVar) bool { return e.Name == "PORT" }); at >= 0 {
			port = c.Env[at].Value
		}
	}
	replies, err := execJSON[[]labapp.Reply](s.ctx, s.grader, probePod, "sample", net.JoinHostPort(pod.Status.PodIP, port)+"/fault/"+fault)
	s.fail(err)
	if len(replies) == 0 {
		return ""
	}
	return replies[0].Error
}

// judgeFault says what is amiss at this moment. The watched pods are as they were before the fault.
func (d drill) judgeFault(s *scene, watched []object) *finding {
	for _, was := range watched {
		now, ok := s.get(pods, d.Namespace, was.GetName())
		if !ok || terminating(now) {
			s.fail(fmt.Errorf("%s was deleted during the drill; check again", was))
			return nil
		}
		pod := as[corev1.Pod](s, now)
		ended, restarted := s.endedSince(was, pod)
		switch {
		case d.Expect == noRestart && restarted:
			return &finding{expected: "no restart during " + d.String(), observed: "a container of " + now.String() + " was restarted", causes: s.explainEnd(now, pod, ended)}
		case d.Expect == restart && !restarted:
			return d.missed(livenessMisses, now, pod, "a restart", func(c corev1.Container) *corev1.Probe { return c.LivenessProbe })
		case d.Expect == unready && s.isReady(now) && !restarted:
			return d.missed(readinessMisses, now, pod, "a pod that is no longer Ready", func(c corev1.Container) *corev1.Probe { return c.ReadinessProbe })
		}
	}
	return nil
}

func (s *scene) endedSince(was object, pod *corev1.Pod) (container, bool) {
	before := reportedContainers(as[corev1.Pod](s, was))
	for i, c := range reportedContainers(pod) {
		if !c.init && c.lastEnd() != nil && (c.status.State.Running == nil || c.status.RestartCount > before[i].status.RestartCount) {
			return c, true
		}
	}
	return container{}, false
}

func (d drill) missed(why mechanism, o object, pod *corev1.Pod, wanted string, probeOf func(corev1.Container) *corev1.Probe) *finding {
	evidence := o.String() + " has no such probe"
	for _, c := range pod.Spec.Containers {
		if probe := probeOf(c); probe != nil {
			evidence = fmt.Sprintf("container %s of %s has a probe that %s every %d s, waits %d s for an answer, and acts on failure %d",
				c.Name, o, action(probe), probe.PeriodSeconds, probe.TimeoutSeconds, probe.FailureThreshold)
		}
	}
	return &finding{
		expected: fmt.Sprintf("%s within %d s of %s", wanted, d.Seconds, d), observed: o.String() + " went on as before",
		causes: why.found(o.describe(), "%s", evidence),
	}
}

func action(probe *corev1.Probe) string {
	switch {
	case probe.HTTPGet != nil:
		return "gets " + probe.HTTPGet.Path
	case probe.TCPSocket != nil:
		return "opens a connection"
	case probe.Exec != nil:
		return fmt.Sprintf("runs %q", probe.Exec.Command)
	}
	return "calls gRPC"
}
