package diagnose

import (
	"strings"
	"time"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	scaleTargetMissing = Define(Mechanism{
		ID:      "hpa-target-missing",
		Gist:    "an autoscaler with no target",
		Section: "autoscaling/the-loop",
		Blocks:  true,
		Why:     "An autoscaler finds its workload by kind and name, in its own namespace. The API server does not check that there is one.",
	})
	requestMissing = Define(Mechanism{
		ID:      "hpa-request-missing",
		Gist:    "an autoscaler that lacks a request",
		Section: "autoscaling/utilization",
		Blocks:  true,
		Why:     "Utilization is use divided by request. If one container that counts has no request, there is no figure, and the autoscaler does nothing.",
	})
	autoscalerInactive = Define(Mechanism{
		ID:      "hpa-inactive",
		Gist:    "an autoscaler that cannot read its metric",
		Section: "autoscaling/utilization",
		Blocks:  true,
		Why:     "An autoscaler that cannot read its workload or its metric leaves the replicas as they are, and says why in its conditions.",
	})
)

const (
	// autoscalerDelay outlasts the controller's round of 15 s.
	autoscalerDelay = 20 * time.Second
	// metricsDelay outlasts two scrapes of a new pod, and the round after them.
	metricsDelay = 75 * time.Second
)

func (d *Diagnoser) diagnoseAutoscaler(o snapshot.Object) []Cause {
	if causes := d.diagnoseScaleTarget(o); len(causes) > 0 {
		return causes
	}
	condition := d.inactiveCondition(o)
	if condition == nil || !o.Observed() {
		return nil
	}
	delay := autoscalerDelay
	if strings.HasSuffix(condition.Reason, "ResourceMetric") {
		delay = metricsDelay
	}
	failing := condition.LastTransitionTime.Time
	if d.History.Since(failing) < delay || d.History.ChangedSince(failing, delay) {
		return nil
	}
	return autoscalerInactive.Found(Describe(o), "%s reports %s: %s", o, condition.Reason, condition.Message)
}

// inactiveCondition is the condition that says why an autoscaler does nothing, if there is one.
func (d *Diagnoser) inactiveCondition(o snapshot.Object) *autoscalingv2.HorizontalPodAutoscalerCondition {
	for _, c := range snapshot.As[autoscalingv2.HorizontalPodAutoscaler](o).Status.Conditions {
		if (c.Type == autoscalingv2.AbleToScale || c.Type == autoscalingv2.ScalingActive) && c.Status == corev1.ConditionFalse {
			return &c
		}
	}
	return nil
}

func (d *Diagnoser) diagnoseScaleTarget(o snapshot.Object) []Cause {
	spec := snapshot.As[autoscalingv2.HorizontalPodAutoscaler](o).Spec
	ref := spec.ScaleTargetRef
	resource := snapshot.ControllerResources[ref.Kind]
	if resource == "" {
		return nil // A custom resource can be scaled too.
	}
	target, ok := d.Get(resource, o.GetNamespace(), ref.Name)
	if !ok {
		return scaleTargetMissing.Found(Describe(o),
			"%s scales %s %s, and %s", o, ref.Kind, ref.Name, d.describeMissing(resource, o.GetNamespace(), ref.Name))
	}
	var causes []Cause
	for _, metric := range spec.Metrics {
		if m := metric.Resource; m != nil && m.Target.AverageUtilization != nil {
			causes = append(causes, d.lackingRequest(o, target, m.Name, "")...)
		}
		if m := metric.ContainerResource; m != nil && m.Target.AverageUtilization != nil {
			causes = append(causes, d.lackingRequest(o, target, m.Name, m.Container)...)
		}
	}
	return causes
}

// lackingRequest reads the pods and not the template, since a LimitRange may have filled a request in.
func (d *Diagnoser) lackingRequest(autoscaler, target snapshot.Object, resource corev1.ResourceName, only string) []Cause {
	for _, o := range target.Pods() {
		if o.Terminating() || o.Superseded() {
			continue
		}
		pod := o.Pod()
		if only == "" && pod.Spec.Resources != nil && len(pod.Spec.Resources.Requests) > 0 {
			continue
		}
		for _, c := range snapshot.ReportedContainers(pod) {
			if _, has := c.Resources.Requests[resource]; !has && !c.Init && (only == "" || only == c.Name) {
				return requestMissing.Found(Describe(autoscaler),
					"%s aims at a utilization of %s, and container %s of %s requests none", autoscaler, resource, c.Name, o)
			}
		}
	}
	return nil
}
