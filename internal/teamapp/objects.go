package teamapp

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
	"sigs.k8s.io/yaml"
)

// ErrOtherKind is the error for an object that an app cannot have.
var ErrOtherKind = errors.New("an app cannot have an object of this kind")

// An Object is a pointer to one of the types in kinds.
type Object interface {
	metav1.Object
	runtime.Object
}

// Objects are those of one app.
type Objects []Object

type kind struct {
	version schema.GroupVersion
	example Object
}

// kinds are in the order in which their objects are created.
var kinds = []kind{
	{corev1.SchemeGroupVersion, &corev1.Namespace{}},
	{corev1.SchemeGroupVersion, &corev1.ResourceQuota{}},
	{corev1.SchemeGroupVersion, &corev1.LimitRange{}},
	{corev1.SchemeGroupVersion, &corev1.ServiceAccount{}},
	{rbacv1.SchemeGroupVersion, &rbacv1.ClusterRole{}},
	{rbacv1.SchemeGroupVersion, &rbacv1.ClusterRoleBinding{}},
	{rbacv1.SchemeGroupVersion, &rbacv1.Role{}},
	{rbacv1.SchemeGroupVersion, &rbacv1.RoleBinding{}},
	{corev1.SchemeGroupVersion, &corev1.ConfigMap{}},
	{corev1.SchemeGroupVersion, &corev1.Secret{}},
	{corev1.SchemeGroupVersion, &corev1.PersistentVolumeClaim{}},
	{corev1.SchemeGroupVersion, &corev1.Service{}},
	{networkingv1.SchemeGroupVersion, &networkingv1.NetworkPolicy{}},
	{networkingv1.SchemeGroupVersion, &networkingv1.Ingress{}},
	{schema.GroupVersion(gatewayv1.GroupVersion), &gatewayv1.Gateway{}},
	{schema.GroupVersion(gatewayv1.GroupVersion), &gatewayv1.HTTPRoute{}},
	{schema.GroupVersion(gatewayv1.GroupVersion), &gatewayv1.ReferenceGrant{}},
	{policyv1.SchemeGroupVersion, &policyv1.PodDisruptionBudget{}},
	{autoscalingv2.SchemeGroupVersion, &autoscalingv2.HorizontalPodAutoscaler{}},
	{appsv1.SchemeGroupVersion, &appsv1.StatefulSet{}},
	{appsv1.SchemeGroupVersion, &appsv1.Deployment{}},
	{appsv1.SchemeGroupVersion, &appsv1.DaemonSet{}},
	{batchv1.SchemeGroupVersion, &batchv1.Job{}},
	{batchv1.SchemeGroupVersion, &batchv1.CronJob{}},
}

// KindOf goes by the Go type, which has the kind's name.
func KindOf(o Object) string { return reflect.TypeOf(o).Elem().Name() }

func kindIndex(name string) int {
	return slices.IndexFunc(kinds, func(k kind) bool { return KindOf(k.example) == name })
}

// Describe names an object in a message.
func Describe(o Object) string { return KindOf(o) + " " + o.GetName() }

// HasNamespace is false of the kinds that belong to the whole cluster.
func HasNamespace(o Object) bool {
	return !slices.Contains([]string{"Namespace", "ClusterRole", "ClusterRoleBinding"}, KindOf(o))
}

// Decode reads an object of an older API version as one of today's, as far as their fields agree.
func Decode(u *unstructured.Unstructured) (Object, error) {
	given := u.GroupVersionKind()
	at := kindIndex(given.Kind)
	if at < 0 || given.Group != kinds[at].version.Group && given.Group != "extensions" {
		return nil, ErrOtherKind
	}
	o := kinds[at].example.DeepCopyObject().(Object)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, o); err != nil {
		return nil, fmt.Errorf("%s %s: %w", given.Kind, u.GetName(), err)
	}
	return o, nil
}

// All lists the objects of one type.
func All[T Object](objects Objects) []T {
	var found []T
	for _, o := range objects {
		if typed, ok := o.(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

// Find looks an object of one type up.
func Find[T Object](objects Objects, namespace, name string) (found T, ok bool) {
	for _, o := range All[T](objects) {
		if o.GetNamespace() == namespace && o.GetName() == name {
			return o, true
		}
	}
	return found, false
}

// Sort puts the objects in an order in which they can be created.
func (objects Objects) Sort() {
	slices.SortStableFunc(objects, func(a, b Object) int { return kindIndex(KindOf(a)) - kindIndex(KindOf(b)) })
}

// YAML has a document for each object, without what only a cluster fills in.
func (objects Objects) YAML() string {
	var documents []string
	for _, o := range objects {
		fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(o) // Every API type converts.
		fields["apiVersion"] = kinds[kindIndex(KindOf(o))].version.String()
		fields["kind"] = KindOf(o)
		prune(fields)
		document, _ := yaml.Marshal(fields) // It has only JSON's types.
		documents = append(documents, string(document))
	}
	return strings.Join(documents, "---\n")
}

// prune keeps an empty selector and an empty emptyDir, which mean something.
func prune(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			prune(item)
		}
	case map[string]any:
		for name, field := range value {
			prune(field)
			inner, isMap := field.(map[string]any)
			saysNothing := isMap && len(inner) == 0 && slices.Contains([]string{"metadata", "resources", "strategy", "updateStrategy"}, name)
			if field == nil || isMap && name == "status" || saysNothing {
				delete(value, name)
			}
		}
	}
}
