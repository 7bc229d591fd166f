package seats

import (
	"context"
	"errors"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

func newClient(objects ...runtime.Object) *fake.Clientset {
	template := &corev1.PodTemplate{ObjectMeta: metav1.ObjectMeta{Name: templateName, Namespace: "class"}}
	template.Template.Spec.Volumes = []corev1.Volume{{Name: "tmp"}, {Name: "home"}}
	return fake.NewClientset(append(objects, template)...)
}

func TestASeatThatDoesNotStartSaysWhy(t *testing.T) {
	warning := func(about, message string) *corev1.Event {
		return &corev1.Event{ObjectMeta: metav1.ObjectMeta{Name: about, Namespace: "class"}, InvolvedObject: corev1.ObjectReference{Name: about}, Message: message}
	}
	client := newClient(warning("seat-1", "a webhook denies it"), warning("seat-10-0", "another's trouble"))
	ctx, giveUp := context.WithCancel(t.Context())
	giveUp()
	err := NewManager(t.Context(), client, nil, "class", "", nil).Start(ctx, 1, func(string) {})
	if err == nil || !strings.Contains(err.Error(), "its pod has not been made; the last warning was: a webhook denies it") {
		t.Errorf("got %v", err)
	}
	set, err := client.AppsV1().StatefulSets("class").Get(t.Context(), "seat-1", metav1.GetOptions{})
	if pod := set.Spec.Template.Spec; err != nil || *pod.SecurityContext.RunAsUser != 10_001 || pod.Volumes[1].PersistentVolumeClaim.ClaimName != "seat-1" {
		t.Errorf("got %+v, %v", pod, err)
	}
}

func TestAQuotaThatIsUsedUpIsAFullClass(t *testing.T) {
	client := newClient()
	client.PrependReactor("create", "*", func(clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, apierrors.NewForbidden(corev1.Resource("persistentvolumeclaims"), "seat-1", errors.New("exceeded quota: class"))
	})
	if err := NewManager(t.Context(), client, nil, "class", "", nil).Start(t.Context(), 1, func(string) {}); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}

func TestSomeoneElsesStatefulSetIsLeftAlone(t *testing.T) {
	client := newClient()
	sets := client.AppsV1().StatefulSets("class")
	theirs := newStatefulSet(1, corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "theirs"}}}})
	theirs.Labels = nil
	if _, err := sets.Create(t.Context(), theirs, metav1.CreateOptions{}); err != nil {
		t.Fatal(err)
	}
	err := NewManager(t.Context(), client, nil, "class", "", nil).Request(t.Context(), 1)
	if err == nil || !strings.Contains(err.Error(), "not the class's") {
		t.Errorf("got %v", err)
	}
	if left, err := sets.Get(t.Context(), "seat-1", metav1.GetOptions{}); err != nil || len(left.Labels) > 0 {
		t.Errorf("it is now %+v (%v)", left, err)
	}
}
