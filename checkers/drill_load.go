package checkers

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/tomlfile"
)

// metricsLag is how many seconds it may take for the end of a load to show in an autoscaler's status.
const metricsLag = 45

var (
	doesNotScale = define(mechanism{
		id: "hpa-does-not-scale", gist: "an autoscaler that does not scale up", section: "autoscaling/the-formula",
		why: "An autoscaler wants the replicas times the current figure over the target, rounded up. Its maximum and its behavior then limit that.",
	})
	scalesDownEarly = define(mechanism{
		id: "hpa-scales-down-early", gist: "an autoscaler that scales down early", section: "autoscaling/behavior",
		why: "An autoscaler scales down to the highest number that it wanted within its stabilization window. A pause longer than that looks like the end of the load.",
	})
)

func (d drill) validateLoad(file *tomlfile.File, path string) {
	d.allowOnly(file, path, "to", "reach", "seconds", "hold")
	cmp.Or(d.To, &servicePort{}).validate(file, path+".to")
	requireSeconds(file, path+".seconds", d.Seconds, 1)
	requireSeconds(file, path+".hold", d.Hold, 0)
	if d.Reach < 2 {
		file.Reject(path+".reach", "must be 2 or more")
	}
}

func (d drill) load(s *scene, o object) *finding {
	if _, ok := s.autoscalerOf(o); !ok {
		return d.unscaled(s, o)
	}
	client := drillName()
	from := len(s.history(autoscalers))
	if _, found := d.To.startTraffic(s, client, seconds(d.Seconds)+2*podStartLimit); found != nil || s.err != nil {
		return found
	}
	// Pods that were there anyway, from an earlier drill or by hand, prove nothing of the autoscaler.
	scaled := d.within(s, d.Seconds, func(o, autoscaler object) bool {
		calledFor := s.history(autoscalers).ever(from, autoscaler, func(was object) bool { return observed(was) && !d.isQuiet(s, was) })
		return calledFor && s.countReady(s.podsOf(o)) >= d.Reach
	})
	if !scaled {
		return d.unscaled(s, o)
	}
	s.deletePod(graderNamespace, client)
	if d.Hold == 0 {
		return nil
	}
	return d.lull(s, o)
}

// isQuiet is true if an autoscaler's figures call for fewer pods than the drill must reach.
func (d drill) isQuiet(s *scene, autoscaler object) bool {
	return replicasCalledFor(as[autoscalingv2.HorizontalPodAutoscaler](s, autoscaler)) < d.Reach
}

// lull wants the pods kept while the autoscaler's own figures no longer call for them.
func (d drill) lull(s *scene, o object) *finding {
	ended := time.Now()
	figuresFrom, replicasFrom := len(s.history(autoscalers)), len(s.history(o.resource))
	isQuiet := func(_, autoscaler object) bool {
		return s.history(autoscalers).ever(figuresFrom, autoscaler, func(was object) bool { return d.isQuiet(s, was) })
	}
	dropped := d.within(s, d.Hold, func(o, _ object) bool {
		return s.history(o.resource).ever(replicasFrom, o, func(was object) bool { return s.wantedPods(was) < d.Reach })
	})
	if !dropped && d.within(s, metricsLag, isQuiet) {
		return nil
	} else if !dropped {
		return &finding{expected: "a pause in the load on " + o.String(), observed: "its pods stay busy after the drill's load has ended, so something else keeps them at work"}
	}
	autoscaler, _ := s.autoscalerOf(o)
	return &finding{
		expected: fmt.Sprintf("%d pods of %s through a pause of %d s in the load", d.Reach, o, d.Hold),
		observed: fmt.Sprintf("it was scaled down %s after the load ended", time.Since(ended).Round(time.Second)),
		causes: scalesDownEarly.found(autoscaler.describe(), "%s has a stabilization window of %d s for scaling down",
			autoscaler, scaleDownWindow(as[autoscalingv2.HorizontalPodAutoscaler](s, autoscaler).Spec.Behavior)),
	}
}

// within reports whether the workload and its autoscaler come to meet a condition in time.
func (d drill) within(s *scene, limit int, condition func(o, autoscaler object) bool) (met bool) {
	began := time.Now()
	s.watch(seconds(limit)+drillLimit, func() error {
		o, ok := s.getWorkload(d.Namespace, d.Workload)
		if ok {
			var autoscaler object
			autoscaler, ok = s.autoscalerOf(o)
			met = ok && condition(o, autoscaler)
		}
		if !ok {
			s.fail(fmt.Errorf("%s or its autoscaler was deleted during the drill; check again", d.Workload.in(d.Namespace)))
		}
		if !met && time.Since(began) < seconds(limit) {
			return errDrillGoesOn
		}
		return nil
	})
	return met
}

func (s *scene) autoscalerOf(o object) (object, bool) {
	all := s.list(autoscalers, o.GetNamespace())
	at := slices.IndexFunc(all, func(autoscaler object) bool {
		ref := as[autoscalingv2.HorizontalPodAutoscaler](s, autoscaler).Spec.ScaleTargetRef
		return ref.Kind == o.GetKind() && ref.Name == o.GetName()
	})
	if at < 0 {
		return object{}, false
	}
	return all[at], true
}

func (d drill) unscaled(s *scene, o object) *finding {
	found := &finding{
		expected: fmt.Sprintf("an autoscaler that takes %s to %d Ready pods within %d s of load", o, d.Reach, d.Seconds),
		observed: fmt.Sprintf("it has %d", s.countReady(s.podsOf(o))),
	}
	for _, autoscaler := range s.list(autoscalers, d.Namespace) {
		found.causes = append(found.causes, s.diagnose(autoscaler)...)
	}
	autoscaler, ok := s.autoscalerOf(o)
	if !ok {
		found.observed = "no autoscaler has it as its target"
		return found
	}
	if now, ok := s.getWorkload(d.Namespace, d.Workload); ok && s.wantedPods(now) >= d.Reach {
		found.causes = append(found.causes, s.diagnose(now)...)
	}
	if !blocked(found.causes) {
		hpa := as[autoscalingv2.HorizontalPodAutoscaler](s, autoscaler)
		evidence := fmt.Sprintf("under load, the figures of %s call for %d pods, and it wants %d", autoscaler, replicasCalledFor(hpa), hpa.Status.DesiredReplicas)
		for _, c := range hpa.Status.Conditions {
			if c.Type == autoscalingv2.ScalingLimited && c.Status == corev1.ConditionTrue || c.Reason == "ScaleUpStabilized" {
				evidence += ": " + c.Message
			}
		}
		found.causes = append(found.causes, doesNotScale.explain(autoscaler.describe(), "%s", evidence))
	}
	return found
}

// replicasCalledFor applies the autoscaler's formula to the figures in its status, before any bound or behavior.
func replicasCalledFor(hpa *autoscalingv2.HorizontalPodAutoscaler) (most int) {
	for i, status := range hpa.Status.CurrentMetrics[:min(len(hpa.Status.CurrentMetrics), len(hpa.Spec.Metrics))] {
		var ratio float64
		switch spec := hpa.Spec.Metrics[i]; {
		case spec.Resource != nil && status.Resource != nil:
			ratio = usageRatio(status.Resource.Current, spec.Resource.Target)
		case spec.ContainerResource != nil && status.ContainerResource != nil:
			ratio = usageRatio(status.ContainerResource.Current, spec.ContainerResource.Target)
		}
		most = max(most, int(math.Ceil(ratio*float64(hpa.Status.CurrentReplicas))))
	}
	return most
}

func usageRatio(current autoscalingv2.MetricValueStatus, target autoscalingv2.MetricTarget) float64 {
	switch {
	case current.AverageUtilization != nil && target.AverageUtilization != nil:
		return float64(*current.AverageUtilization) / float64(*target.AverageUtilization)
	case current.AverageValue != nil && target.AverageValue != nil:
		return current.AverageValue.AsApproximateFloat64() / target.AverageValue.AsApproximateFloat64()
	}
	return 0
}

func scaleDownWindow(behavior *autoscalingv2.HorizontalPodAutoscalerBehavior) int32 {
	if behavior == nil || behavior.ScaleDown == nil || behavior.ScaleDown.StabilizationWindowSeconds == nil {
		return 300 // the controller's default
	}
	return *behavior.ScaleDown.StabilizationWindowSeconds
}
