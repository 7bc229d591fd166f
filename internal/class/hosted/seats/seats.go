// Package seats asks Kubernetes for each learner's pod and volume, and reaches into the pod.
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
	// Label has a seat's number, on all that belongs to it.
	Label = "podschool.test/seat"
	// VolumeGiB is the size of a seat's volume.
	VolumeGiB = 2

	templateName = "seat"
	startLimit   = 2 * time.Minute
	// tellAfter lets the obstacles pass that every start has.
	tellAfter = 5 * time.Second
	// Each seat is a user of its own, because the kernel counts inotify instances by user, across a node.
	firstUser = 10_000
)

var errFull = errors.New("the class is full, and has no seat free for you; ask the instructor for more")

// A Manager is the seats of one namespace.
type Manager struct {
	client       kubernetes.Interface
	config       *rest.Config
	namespace    string
	storageClass string
	pods         listers.PodNamespaceLister
}

// NewManager watches the seats' pods for as long as ctx lasts. An empty storage class is the cluster's default.
func NewManager(ctx context.Context, client kubernetes.Interface, config *rest.Config, namespace, storageClass string) *Manager {
	watches := informers.NewSharedInformerFactoryWithOptions(client, 0, informers.WithNamespace(namespace))
	h := &Manager{client, config, namespace, storageClass, watches.Core().V1().Pods().Lister().Pods(namespace)}
	watches.Start(ctx.Done())
	return h
}

func nameOf(seat int) string { return fmt.Sprint("seat-", seat) }
func podOf(seat int) string  { return nameOf(seat) + "-0" }

func metaOf(seat int) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: nameOf(seat), Labels: map[string]string{Label: strconv.Itoa(seat)}}
}

// Start returns once the seat runs. After an error the seat is still asked for, so a later try may find it running.
func (h *Manager) Start(ctx context.Context, seat int, say func(string)) error {
	ctx, cancel := await.Within(ctx, startLimit)
	defer cancel()
	set, err := h.client.AppsV1().StatefulSets(h.namespace).Get(ctx, nameOf(seat), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		set, err = h.create(ctx, seat)
	}
	if apierrors.IsForbidden(err) && strings.Contains(err.Error(), "exceeded quota") {
		return errFull
	} else if err != nil {
		return fmt.Errorf("the cluster does not give you a seat: %w; tell the instructor", err)
	}
	began, told := time.Now(), ""
	err = await.Success(ctx, func() error {
		obstacle := errors.New("its pod has not been made")
		if pod, err := h.pods.Get(podOf(seat)); err == nil && metav1.IsControlledBy(pod, set) {
			obstacle = CheckReady(pod)
		}
		if obstacle != nil && obstacle.Error() != told && time.Since(began) > tellAfter {
			told = obstacle.Error()
			say("Waiting, since " + told)
		}
		return obstacle
	})
	if err != nil {
		return fmt.Errorf("your seat has not started: %w%s; tell the instructor, and connect again", err, LastWarning(context.WithoutCancel(ctx), h.client, h.namespace, nameOf(seat)))
	}
	return nil
}

func (h *Manager) create(ctx context.Context, seat int) (*appsv1.StatefulSet, error) {
	template, err := h.client.CoreV1().PodTemplates(h.namespace).Get(ctx, templateName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	// Making one that exists would count against the quota first.
	claims := h.client.CoreV1().PersistentVolumeClaims(h.namespace)
	_, err = claims.Get(ctx, nameOf(seat), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		_, err = claims.Create(ctx, h.claimOf(seat), metav1.CreateOptions{})
	}
	if err != nil {
		return nil, err
	}
	return h.client.AppsV1().StatefulSets(h.namespace).Create(ctx, setOf(seat, template.Template), metav1.CreateOptions{})
}

func (h *Manager) claimOf(seat int) *corev1.PersistentVolumeClaim {
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metaOf(seat)}
	claim.Spec.AccessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	claim.Spec.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: *resource.NewQuantity(VolumeGiB<<30, resource.BinarySI)}
	if h.storageClass != "" {
		claim.Spec.StorageClassName = &h.storageClass
	}
	return claim
}

// setOf is a StatefulSet, since that never runs two pods on one volume.
func setOf(seat int, pod corev1.PodTemplateSpec) *appsv1.StatefulSet {
	metav1.SetMetaDataLabel(&pod.ObjectMeta, Label, strconv.Itoa(seat))
	user := int64(firstUser + seat)
	pod.Spec.SecurityContext = cmp.Or(pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	pod.Spec.SecurityContext.RunAsUser, pod.Spec.SecurityContext.RunAsGroup, pod.Spec.SecurityContext.FSGroup = &user, &user, &user
	for i, volume := range pod.Spec.Volumes {
		if volume.Name == "home" {
			pod.Spec.Volumes[i].VolumeSource = corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: nameOf(seat)}}
		}
	}
	return &appsv1.StatefulSet{ObjectMeta: metaOf(seat), Spec: appsv1.StatefulSetSpec{Selector: &metav1.LabelSelector{MatchLabels: metaOf(seat).Labels}, Template: pod}}
}

// Stop keeps the seat's volume.
func (h *Manager) Stop(ctx context.Context, seat int) error {
	return h.client.AppsV1().StatefulSets(h.namespace).Delete(ctx, nameOf(seat), metav1.DeleteOptions{})
}

// Erase deletes a seat with its volume.
func (h *Manager) Erase(ctx context.Context, seat int) error {
	if err := h.Stop(ctx, seat); err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	return h.client.CoreV1().PersistentVolumeClaims(h.namespace).Delete(ctx, nameOf(seat), metav1.DeleteOptions{})
}

// List gives the seats that have a volume, and those that are asked to run.
func (h *Manager) List(ctx context.Context) (all, running []int, err error) {
	claims, claimsErr := h.client.CoreV1().PersistentVolumeClaims(h.namespace).List(ctx, metav1.ListOptions{LabelSelector: Label})
	sets, err := h.client.AppsV1().StatefulSets(h.namespace).List(ctx, metav1.ListOptions{LabelSelector: Label})
	if err := errors.Join(claimsErr, err); err != nil {
		return nil, nil, err
	}
	add := func(numbers []int, meta metav1.ObjectMeta) []int {
		if seat, err := strconv.Atoi(meta.Labels[Label]); err == nil {
			return append(numbers, seat)
		}
		return numbers
	}
	for _, claim := range claims.Items {
		all = add(all, claim.ObjectMeta)
	}
	for _, set := range sets.Items {
		running = add(running, set.ObjectMeta)
	}
	return all, running, nil
}
