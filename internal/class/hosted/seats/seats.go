// Package seats manages each learner's StatefulSet and PVC, and runs commands in their pod.
package seats

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/rest"

	"github.com/podschool/podschool/internal/await"
)

const (
	// Label holds the seat's number, on every object of a seat.
	Label = "podschool.test/seat"
	// VolumeGiB is the size of a seat's volume.
	VolumeGiB = 2

	templateName = "seat"
	startTimeout = 2 * time.Minute
	// reportDelay hides the short waits that every start has.
	reportDelay = 5 * time.Second
	// Each seat has its own user id, because the kernel counts inotify instances by user, across a node.
	firstUser = 10_000
)

var (
	errFull  = errors.New("the class is full, and has no seat free for you; ask the instructor for more")
	errNoPod = errors.New("its pod has not been made")
)

// Manager manages the seats of one namespace.
type Manager struct {
	client       kubernetes.Interface
	config       *rest.Config
	namespace    string
	storageClass string
	template     *corev1.PodTemplateSpec
	pods         listers.PodNamespaceLister
}

// NewManager returns a manager that watches the seats' pods until ctx ends. An empty storage class means the cluster's
// default, and no template means that of the PodTemplate seat.
func NewManager(ctx context.Context, client kubernetes.Interface, config *rest.Config, namespace, storageClass string, template *corev1.PodTemplateSpec) *Manager {
	watches := informers.NewSharedInformerFactoryWithOptions(client, 0, informers.WithNamespace(namespace))
	m := &Manager{
		client:       client,
		config:       config,
		namespace:    namespace,
		storageClass: storageClass,
		template:     template,
		pods:         watches.Core().V1().Pods().Lister().Pods(namespace),
	}
	watches.Start(ctx.Done())
	return m
}

func seatName(seat int) string { return fmt.Sprint("seat-", seat) }
func podName(seat int) string  { return seatName(seat) + "-0" }

func objectMeta(seat int) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: seatName(seat), Labels: map[string]string{Label: strconv.Itoa(seat)}}
}

// Start creates the seat if needed, and waits until its pod is Ready. After an error the StatefulSet remains, so a
// later call may succeed.
func (m *Manager) Start(ctx context.Context, seat int, say func(string)) error {
	ctx, cancel := await.Within(ctx, startTimeout)
	defer cancel()
	set, err := m.ensure(ctx, seat)
	if apierrors.IsForbidden(err) && strings.Contains(err.Error(), "exceeded quota") {
		return errFull
	}
	if err != nil {
		return fmt.Errorf("the cluster does not give you a seat: %w; tell the instructor", err)
	}
	began := time.Now()
	var lastReason string
	err = await.Success(ctx, func() error {
		err := m.checkPod(seat, set)
		if err != nil && err.Error() != lastReason && time.Since(began) > reportDelay {
			lastReason = err.Error()
			say("Waiting, since " + lastReason)
		}
		return err
	})
	if err != nil {
		warning := LastWarning(context.WithoutCancel(ctx), m.client, m.namespace, seatName(seat))
		return fmt.Errorf("your seat has not started: %w%s; tell the instructor, and connect again", err, warning)
	}
	return nil
}

// Request creates the seat if needed, and does not wait.
func (m *Manager) Request(ctx context.Context, seat int) error {
	_, err := m.ensure(ctx, seat)
	return err
}

// ensure allows for a learner who comes just as their seat is started ahead.
func (m *Manager) ensure(ctx context.Context, seat int) (*appsv1.StatefulSet, error) {
	sets := m.client.AppsV1().StatefulSets(m.namespace)
	set, err := sets.Get(ctx, seatName(seat), metav1.GetOptions{})
	if err == nil && set.Labels[Label] == "" {
		return nil, fmt.Errorf("the namespace has a StatefulSet %s that is not the class's", set.Name)
	}
	isMissing := apierrors.IsNotFound(err)
	// A seat that was running through an upgrade has the shell beside the token. Its lab can be resumed.
	if err == nil && len(set.Spec.Template.Spec.Containers) == 1 {
		err = m.Stop(ctx, seat)
		isMissing = err == nil
	}
	if isMissing {
		set, err = m.create(ctx, seat)
	}
	if apierrors.IsAlreadyExists(err) {
		return sets.Get(ctx, seatName(seat), metav1.GetOptions{})
	}
	return set, err
}

func (m *Manager) podTemplate(ctx context.Context) (corev1.PodTemplateSpec, error) {
	if m.template != nil {
		return *m.template.DeepCopy(), nil
	}
	template, err := m.client.CoreV1().PodTemplates(m.namespace).Get(ctx, templateName, metav1.GetOptions{})
	if err != nil {
		return corev1.PodTemplateSpec{}, err
	}
	return template.Template, nil
}

// checkPod ignores a pod that is left over from an earlier StatefulSet of the seat.
func (m *Manager) checkPod(seat int, set *appsv1.StatefulSet) error {
	pod, err := m.pods.Get(podName(seat))
	if err != nil || !metav1.IsControlledBy(pod, set) {
		return errNoPod
	}
	return CheckReady(pod)
}

func (m *Manager) create(ctx context.Context, seat int) (*appsv1.StatefulSet, error) {
	template, err := m.podTemplate(ctx)
	if err != nil {
		return nil, err
	}
	// Get comes first: with a full quota, Create reports the quota and not that the PVC exists.
	claims := m.client.CoreV1().PersistentVolumeClaims(m.namespace)
	claim, err := claims.Get(ctx, seatName(seat), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		_, err = claims.Create(ctx, m.newPVC(seat), metav1.CreateOptions{})
	} else if err == nil && claim.Labels[Label] == "" {
		err = fmt.Errorf("the namespace has a PVC %s that is not the class's", claim.Name)
	}
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, err
	}
	return m.client.AppsV1().StatefulSets(m.namespace).Create(ctx, newStatefulSet(seat, template), metav1.CreateOptions{})
}

func (m *Manager) newPVC(seat int) *corev1.PersistentVolumeClaim {
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: objectMeta(seat)}
	claim.Spec.AccessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	claim.Spec.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: *resource.NewQuantity(VolumeGiB<<30, resource.BinarySI)}
	if m.storageClass != "" {
		claim.Spec.StorageClassName = &m.storageClass
	}
	return claim
}

// newStatefulSet builds a seat's workload. It is a StatefulSet because that never runs two pods on one volume.
func newStatefulSet(seat int, pod corev1.PodTemplateSpec) *appsv1.StatefulSet {
	metav1.SetMetaDataLabel(&pod.ObjectMeta, Label, strconv.Itoa(seat))
	pod.Spec.ShareProcessNamespace = nil // With it, the shell could open the other container's files.
	user := int64(firstUser + seat)
	pod.Spec.SecurityContext = cmp.Or(pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	pod.Spec.SecurityContext.RunAsUser = &user
	pod.Spec.SecurityContext.RunAsGroup = &user
	pod.Spec.SecurityContext.FSGroup = &user
	for i, volume := range pod.Spec.Volumes {
		if volume.Name == "home" {
			claim := &corev1.PersistentVolumeClaimVolumeSource{ClaimName: seatName(seat)}
			pod.Spec.Volumes[i].VolumeSource = corev1.VolumeSource{PersistentVolumeClaim: claim}
		}
	}
	return &appsv1.StatefulSet{
		ObjectMeta: objectMeta(seat),
		Spec: appsv1.StatefulSetSpec{
			Selector: &metav1.LabelSelector{MatchLabels: objectMeta(seat).Labels},
			Template: pod,
		},
	}
}

// Stop deletes the seat's StatefulSet, and keeps its PVC.
func (m *Manager) Stop(ctx context.Context, seat int) error {
	return m.client.AppsV1().StatefulSets(m.namespace).Delete(ctx, seatName(seat), metav1.DeleteOptions{})
}

// Erase deletes a seat with its volume.
func (m *Manager) Erase(ctx context.Context, seat int) error {
	if err := m.Stop(ctx, seat); err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	return m.client.CoreV1().PersistentVolumeClaims(m.namespace).Delete(ctx, seatName(seat), metav1.DeleteOptions{})
}

// List returns the seats that have a PVC, and those that have a StatefulSet.
func (m *Manager) List(ctx context.Context) (all, running []int, err error) {
	options := metav1.ListOptions{LabelSelector: Label}
	claims, err := m.client.CoreV1().PersistentVolumeClaims(m.namespace).List(ctx, options)
	if err != nil {
		return nil, nil, err
	}
	sets, err := m.client.AppsV1().StatefulSets(m.namespace).List(ctx, options)
	if err != nil {
		return nil, nil, err
	}
	for _, claim := range claims.Items {
		if seat, err := strconv.Atoi(claim.Labels[Label]); err == nil {
			all = append(all, seat)
		}
	}
	for _, set := range sets.Items {
		if seat, err := strconv.Atoi(set.Labels[Label]); err == nil {
			running = append(running, seat)
		}
	}
	return all, running, nil
}
