package convert

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/internal/teamapp"
)

// fitPolicies leaves the budgets, autoscalers and bindings that still do something.
func (c *conversion) fitPolicies() {
	budgeted := map[teamapp.Object]bool{}
	for _, budget := range teamapp.All[*policyv1.PodDisruptionBudget](c.objects) {
		selected := slices.DeleteFunc(c.objects.Workloads(), func(w teamapp.Workload) bool { return !w.Matches(budget.Namespace, budget.Spec.Selector) })
		if len(selected) != 1 || selected[0].Replicas == 0 || selected[0].IsBatch() || budgeted[selected[0].Object] {
			c.remove(budget, "it is not the one budget of one Deployment or StatefulSet")
			continue
		}
		budgeted[selected[0].Object] = true
		one := intstr.FromInt32(1)
		c.change(ptr.Deref(budget.Spec.MaxUnavailable, intstr.IntOrString{}) != one, budget, "a PDB lets one pod be unavailable")
		budget.Spec.MinAvailable = nil
		budget.Spec.MaxUnavailable = &one
	}
	for _, autoscaler := range teamapp.All[*autoscalingv2.HorizontalPodAutoscaler](c.objects) {
		c.fitAutoscaler(autoscaler)
	}
	for _, binding := range teamapp.All[*rbacv1.RoleBinding](c.objects) {
		c.fitBinding(binding, binding.RoleRef, &binding.Subjects)
	}
	for _, binding := range teamapp.All[*rbacv1.ClusterRoleBinding](c.objects) {
		c.fitBinding(binding, binding.RoleRef, &binding.Subjects)
	}
}

// fitAutoscaler keeps only CPU, since the lab has no other metric, and a stand-in's memory says nothing.
func (c *conversion) fitAutoscaler(autoscaler *autoscalingv2.HorizontalPodAutoscaler) {
	spec := &autoscaler.Spec
	target, exists := teamapp.Find[*appsv1.Deployment](c.objects, autoscaler.Namespace, spec.ScaleTargetRef.Name)
	spec.Metrics = slices.DeleteFunc(spec.Metrics, func(metric autoscalingv2.MetricSpec) bool {
		return metric.Resource == nil || metric.Resource.Name != corev1.ResourceCPU || metric.Resource.Target.Type == ""
	})
	lacksRequest := func(container corev1.Container) bool {
		return container.Resources.Requests.Cpu().IsZero() && container.Resources.Limits.Cpu().IsZero()
	}
	if !exists || spec.ScaleTargetRef.Kind != "Deployment" || len(spec.Metrics) == 0 || slices.ContainsFunc(target.Spec.Template.Spec.Containers, lacksRequest) {
		c.remove(autoscaler, "it does not scale a Deployment of the app by the CPU that this requests")
		return
	}
	spec.ScaleTargetRef.APIVersion = appsv1.SchemeGroupVersion.String()
	spec.MinReplicas = new(min(ptr.Deref(spec.MinReplicas, 1), maxReplicas))
	c.change(spec.MaxReplicas > maxMembers, autoscaler, "an HPA has a lower maximum")
	spec.MaxReplicas = min(spec.MaxReplicas, maxMembers)
	target.Spec.Replicas = new(*spec.MinReplicas)
}

func (c *conversion) fitBinding(binding teamapp.Object, role rbacv1.RoleRef, subjects *[]rbacv1.Subject) {
	_, hasRole := teamapp.Find[*rbacv1.Role](c.objects, binding.GetNamespace(), role.Name)
	if role.Kind == "ClusterRole" {
		_, hasRole = teamapp.Find[*rbacv1.ClusterRole](c.objects, "", role.Name)
		hasRole = hasRole || slices.Contains([]string{"view", "edit", "admin", "cluster-admin", "system:auth-delegator"}, role.Name)
	}
	var kept []rbacv1.Subject
	for _, subject := range *subjects {
		if subject.Kind != rbacv1.ServiceAccountKind {
			kept = append(kept, subject)
			continue
		}
		// The source may count on the namespace that it is usually applied in.
		for _, namespace := range append([]string{cmp.Or(subject.Namespace, binding.GetNamespace())}, c.objects.Namespaces()...) {
			_, exists := teamapp.Find[*corev1.ServiceAccount](c.objects, namespace, subject.Name)
			if exists || subject.Name == metav1.NamespaceDefault && slices.Contains(c.objects.Namespaces(), namespace) {
				subject.Namespace = namespace
				kept = append(kept, subject)
				break
			}
		}
	}
	*subjects = kept
	if !hasRole || len(kept) == 0 {
		c.remove(binding, "its role or its ServiceAccount is not in the source")
	}
}
