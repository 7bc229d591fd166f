package convert

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podschool/podschool/internal/teamapp"
)

const (
	usualWorkers = 2
	// Together the pods request less than half of the workers, so that each can be replaced while the old one runs.
	cpuBudget    = 1200 // millicores
	memoryBudget = 1200 << 20
)

// A scaled resource is counted in the smallest step of its requests.
type scaled struct {
	name     corev1.ResourceName
	step     resource.Quantity
	budget   int64             // in steps
	minLimit resource.Quantity // that a stand-in needs
}

// The grader sends its requests in bursts. A stand-in with less than a core would be throttled by those, and `why` would say so.
var scaledResources = []scaled{
	{corev1.ResourceCPU, resource.MustParse("1m"), cpuBudget, resource.MustParse("1")},
	{corev1.ResourceMemory, resource.MustParse("1Mi"), memoryBudget >> 20, resource.MustParse("64Mi")},
}

func (s scaled) steps(q resource.Quantity) int64 {
	return int64(q.AsApproximateFloat64()/s.step.AsApproximateFloat64() + 0.5)
}

func (s scaled) quantity(steps int64) resource.Quantity {
	q := s.step.DeepCopy()
	q.Mul(max(1, steps))
	return q
}

// fitResources scales all requests by one factor, so that they keep their proportions.
func (c *conversion) fitResources() {
	c.fitLimitRanges()
	if !c.RealImages {
		c.unboundCPULimits()
	}
	for _, w := range c.objects.Workloads() {
		w.Template.Spec.Resources = nil
		w.Template.Spec.ResourceClaims = nil
		for _, container := range w.Containers() {
			c.keepCPUAndMemory(w, &container.Resources)
		}
	}
	for _, s := range scaledResources {
		var total int64
		for _, w := range c.objects.Workloads() {
			pods := int64(w.Replicas)
			if pods == 0 {
				pods = usualWorkers
			}
			for _, container := range w.Containers() {
				total += pods * s.steps(container.Resources.Requests[s.name])
			}
		}
		if total > s.budget {
			c.scale(s, float64(s.budget)/float64(total))
		}
	}
}

func (c *conversion) keepCPUAndMemory(w teamapp.Workload, resources *corev1.ResourceRequirements) {
	isOther := func(name corev1.ResourceName, _ resource.Quantity) bool {
		other := name != corev1.ResourceCPU && name != corev1.ResourceMemory
		c.change(other, w.Object, "it asks for no resource but CPU and memory")
		return other
	}
	resources.Claims = nil
	maps.DeleteFunc(resources.Requests, isOther)
	maps.DeleteFunc(resources.Limits, isOther)
	for _, s := range scaledResources {
		limit, hasLimit := resources.Limits[s.name]
		if _, hasRequest := resources.Requests[s.name]; hasLimit && !hasRequest {
			resources.Requests = withQuantity(resources.Requests, s.name, limit) // as the API server would
		}
		if hasLimit && !c.RealImages && limit.Cmp(s.minLimit) < 0 {
			resources.Limits[s.name] = s.minLimit
			c.change(true, w.Object, "a limit is raised to what the stand-in needs")
		}
	}
}

func withQuantity(list corev1.ResourceList, name corev1.ResourceName, q resource.Quantity) corev1.ResourceList {
	if list == nil {
		list = corev1.ResourceList{}
	}
	list[name] = q
	return list
}

func (c *conversion) scale(s scaled, factor float64) {
	for _, w := range c.objects.Workloads() {
		for _, container := range w.Containers() {
			if request, exists := container.Resources.Requests[s.name]; exists {
				container.Resources.Requests[s.name] = s.quantity(int64(factor * float64(s.steps(request))))
			}
		}
	}
	c.Changed = addNote(c.Changed, "Every container", fmt.Sprintf("its %s request is scaled down to %.0f%%, to fit the lab's nodes", s.name, 100*factor))
}

// fitLimitRanges writes their defaults into the containers, where they can be scaled, and takes out the bounds that scaling could break.
func (c *conversion) fitLimitRanges() {
	for _, limitRange := range teamapp.All[*corev1.LimitRange](c.objects) {
		for i := range limitRange.Spec.Limits {
			item := &limitRange.Spec.Limits[i]
			c.change(len(item.Min)+len(item.MaxLimitRequestRatio) > 0, limitRange, "a LimitRange has no minimum and no ratio")
			item.Min = nil
			item.MaxLimitRequestRatio = nil
			if item.Type == corev1.LimitTypeContainer {
				c.writeDefaults(limitRange.Namespace, *item)
			}
		}
	}
}

// unboundCPULimits takes out whatever would refuse or undercut the CPU limit that a stand-in needs.
func (c *conversion) unboundCPULimits() {
	const how = "it does not bound CPU limits"
	for _, quota := range teamapp.All[*corev1.ResourceQuota](c.objects) {
		_, bounds := quota.Spec.Hard[corev1.ResourceLimitsCPU]
		c.change(bounds, quota, how)
		delete(quota.Spec.Hard, corev1.ResourceLimitsCPU)
	}
	for _, limitRange := range teamapp.All[*corev1.LimitRange](c.objects) {
		for _, item := range limitRange.Spec.Limits {
			c.change(!item.Max.Cpu().IsZero() || !item.Default.Cpu().IsZero(), limitRange, how)
			delete(item.Max, corev1.ResourceCPU)
			delete(item.Default, corev1.ResourceCPU)
		}
	}
}

func (c *conversion) writeDefaults(namespace string, item corev1.LimitRangeItem) {
	inNamespace := slices.DeleteFunc(c.objects.Workloads(), func(w teamapp.Workload) bool { return w.GetNamespace() != namespace })
	for _, w := range inNamespace {
		for _, container := range w.Containers() {
			own := &container.Resources
			for _, defaults := range []corev1.ResourceList{own.Limits, item.DefaultRequest, item.Default, item.Max} {
				for name, q := range defaults {
					if _, exists := own.Requests[name]; !exists {
						own.Requests = withQuantity(own.Requests, name, q)
					}
				}
			}
		}
	}
}
