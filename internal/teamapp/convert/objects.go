package convert

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/teamapp/redact"
)

const (
	maxObjects = 500
	// maxValue keeps a ConfigMap of dashboards or of test data within a pack's limits.
	maxValue = 16 << 10
)

// readObjects leaves the objects of the source that an app can have, with no credential in them.
func (c *conversion) readObjects() error {
	documents, err := c.readSource()
	if err != nil {
		return err
	}
	documents = slices.DeleteFunc(documents, isMadeByTheCluster)
	namespace := c.defaultNamespace(documents)
	var kept []*unstructured.Unstructured
	for _, d := range documents {
		keep, err := c.admit(d, namespace)
		if err != nil {
			return fmt.Errorf("%s: %w", d.file, err)
		}
		if keep {
			kept = append(kept, d.Unstructured)
		}
	}
	if err := c.requireWorkloads(); err != nil {
		return err
	}
	c.Replaced = (&redact.Redactor{Address: c.addressInSecret}).Objects(kept)
	c.objects = nil
	for _, u := range kept {
		o, err := teamapp.Decode(u)
		if err != nil {
			return err
		}
		c.objects = append(c.objects, o)
	}
	return nil
}

func (c *conversion) requireWorkloads() error {
	workloads := c.objects.Workloads()
	switch {
	case !slices.ContainsFunc(workloads, func(w teamapp.Workload) bool { return !w.IsBatch() }):
		return errors.New("it has no workload; a pack needs a Deployment, a StatefulSet or a DaemonSet with pods, outside the cluster's own namespaces")
	case len(workloads) > teamapp.MaxWorkloads:
		return fmt.Errorf("it has %d workloads, and the limit is %d; make a pack of one part of the system", len(workloads), teamapp.MaxWorkloads)
	}
	return nil
}

// isMadeByTheCluster is true of what saved output has besides the manifests that were applied.
func isMadeByTheCluster(d document) bool {
	ref := d.GetKind() + "/" + d.GetName()
	owner := metav1.GetControllerOfNoCopy(d)
	ownedByWorkload := owner != nil && slices.Contains([]string{"Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"}, owner.Kind)
	return ownedByWorkload ||
		slices.Contains([]string{"Endpoints", "EndpointSlice", "Event", "PodMetrics", "Kustomization"}, d.GetKind()) ||
		slices.Contains([]string{"ConfigMap/kube-root-ca.crt", "Service/kubernetes", "Namespace/default"}, ref)
}

// defaultNamespace is for the objects that name none. The app's settings may count on one.
func (c *conversion) defaultNamespace(documents []document) string {
	named := map[string]bool{}
	namesDefault := false
	for _, d := range documents {
		if d.GetNamespace() != "" && !isReserved(d.GetNamespace()) {
			named[d.GetNamespace()] = true
		}
		namesDefault = namesDefault || strings.Contains(fmt.Sprint(d.Object), ".default.svc") && !strings.Contains(fmt.Sprint(d.Object), "kubernetes.default.svc")
	}
	switch {
	case len(named) == 1 && !isChart(c.Source):
		return slices.Collect(maps.Keys(named))[0]
	case namesDefault && !isChart(c.Source) || isReserved(c.name):
		return metav1.NamespaceDefault
	}
	return c.name
}

func isReserved(namespace string) bool {
	return strings.HasPrefix(namespace, "kube-") || namespace == blueprint.GraderNamespace || slices.Contains(blueprint.AddOnNamespaces, namespace)
}

// admit adds an object to the conversion, unless there is a reason to leave it out.
func (c *conversion) admit(d document, namespace string) (bool, error) {
	what := d.GetKind() + " " + cmp.Or(d.GetName(), d.GetGenerateName())
	c.tidy(d.Unstructured)
	o, err := teamapp.Decode(d.Unstructured)
	if errors.Is(err, teamapp.ErrOtherKind) {
		c.leaveOut(what, "a lab's cluster has no controller for this kind, or no use for it")
		return false, nil
	}
	if err != nil {
		return false, err
	}
	o.SetNamespace("")
	if teamapp.HasNamespace(o) {
		o.SetNamespace(cmp.Or(d.GetNamespace(), namespace))
	}
	d.SetNamespace(o.GetNamespace())
	if why := c.reasonAgainst(o); why != "" {
		c.leaveOut(what, why)
		return false, nil
	}
	if len(c.objects) == maxObjects {
		return false, fmt.Errorf("the source has more than the limit of %d objects; make a pack of one part of the system", maxObjects)
	}
	c.objects = append(c.objects, o)
	return true, teamapp.Validate(o)
}

func (c *conversion) reasonAgainst(o teamapp.Object) string {
	isSame := func(other teamapp.Object) bool {
		return teamapp.Describe(other) == teamapp.Describe(o) && other.GetNamespace() == o.GetNamespace()
	}
	secret, isSecret := o.(*corev1.Secret)
	own := teamapp.Objects{o}.Workloads()
	_, isDaemonSet := o.(*appsv1.DaemonSet)
	switch {
	case o.GetName() == "":
		return "it has no name"
	case isReserved(o.GetNamespace()), teamapp.KindOf(o) == "Namespace" && isReserved(o.GetName()), strings.HasPrefix(o.GetName(), "system:"):
		return "it belongs to the cluster itself"
	case slices.ContainsFunc(c.objects, isSame):
		return "the source has it twice, and the first is kept"
	case isSecret && !slices.Contains([]corev1.SecretType{"", corev1.SecretTypeOpaque, corev1.SecretTypeTLS, corev1.SecretTypeBasicAuth, corev1.SecretTypeSSHAuth}, secret.Type):
		return "it is a login for a registry, a token, or a record of Helm"
	case len(own) == 1 && own[0].Replicas == 0 && !isDaemonSet:
		return "it has no replicas"
	}
	return ""
}

// tidy takes out what a cluster has filled in, and fills in what an older API version did not need.
func (c *conversion) tidy(o *unstructured.Unstructured) {
	metadata, _ := o.Object["metadata"].(map[string]any)
	maps.DeleteFunc(metadata, func(field string, _ any) bool {
		return !slices.Contains([]string{"name", "namespace", "labels", "annotations"}, field)
	})
	annotations, _ := metadata["annotations"].(map[string]any)
	maps.DeleteFunc(annotations, func(key string, _ any) bool {
		return slices.ContainsFunc([]string{"deployment.kubernetes.io/", "pv.kubernetes.io/", "volume.", "deprecated.daemonset."}, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
	delete(o.Object, "status")
	podLabels, hasPods, _ := unstructured.NestedMap(o.Object, "spec", "template", "metadata", "labels")
	if _, hasSelector, _ := unstructured.NestedMap(o.Object, "spec", "selector"); hasPods && !hasSelector {
		_ = unstructured.SetNestedMap(o.Object, podLabels, "spec", "selector", "matchLabels") // The object has a spec.
	}
	if target, isOld, _ := unstructured.NestedInt64(o.Object, "spec", "targetCPUUtilizationPercentage"); isOld {
		resource := map[string]any{"name": "cpu", "target": map[string]any{"type": "Utilization", "averageUtilization": target}}
		_ = unstructured.SetNestedSlice(o.Object, []any{map[string]any{"type": "Resource", "resource": resource}}, "spec", "metrics")
	}
	data, _ := o.Object["data"].(map[string]any)
	for key, value := range data {
		if text, _ := value.(string); len(text) > maxValue && o.GetKind() == "ConfigMap" {
			data[key] = text[:strings.LastIndex(text[:maxValue], "\n")+1]
			c.Changed = addNote(c.Changed, o.GetName(), fmt.Sprintf("a ConfigMap's value is cut to %d KiB", maxValue>>10))
		}
	}
}
