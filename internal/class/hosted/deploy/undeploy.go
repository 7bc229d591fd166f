package deploy

import (
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/hosted/seats"
)

const removalTimeout = 5 * time.Minute

// keptKinds survive an undeploy. They hold the results, and the keys that identify the learners.
var keptKinds = []string{"Namespace", "PersistentVolumeClaim", "Secret"}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// StopSeats stops every seat. It first removes the gateway's permissions, so that no new seat starts. The server keeps
// running, to receive each seat's last results.
func (t *Target) StopSeats(ctx context.Context) error {
	if err := t.deleteKinds(ctx, func(kind string) bool { return kind == "RoleBinding" }); err != nil {
		return err
	}
	allSeats := metav1.ListOptions{LabelSelector: seats.Label}
	if err := t.client.AppsV1().StatefulSets(t.Namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, allSeats); err != nil {
		return err
	}
	return t.awaitNoPods(ctx, seats.Label)
}

func (t *Target) deleteKinds(ctx context.Context, wanted func(kind string) bool) error {
	objects, err := t.objectNames()
	if err != nil {
		return err
	}
	for _, object := range slices.Backward(objects) {
		if !wanted(object.GetKind()) {
			continue
		}
		if err := t.deleteOwn(ctx, object); err != nil {
			return err
		}
	}
	return nil
}

// Remove deletes the class's objects, except for keptKinds. Call StopSeats first.
func (t *Target) Remove(ctx context.Context) error {
	if err := t.deleteKinds(ctx, func(kind string) bool { return !slices.Contains(keptKinds, kind) }); err != nil {
		return err
	}
	probes := metav1.ListOptions{LabelSelector: managedBy + "=" + manager + ",app.kubernetes.io/name=podschool-seat"}
	if err := t.client.CoreV1().Pods(t.Namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, probes); err != nil {
		return err
	}
	return t.awaitNoPods(ctx, classPods)
}

// purgeAsGuest deletes the Secret last, since that tells a second try that the class is a guest.
func (t *Target) purgeAsGuest(ctx context.Context) error {
	if err := t.StopSeats(ctx); err != nil {
		return err
	}
	if err := t.Remove(ctx); err != nil {
		return err
	}
	allSeats := metav1.ListOptions{LabelSelector: seats.Label}
	if err := t.client.CoreV1().PersistentVolumeClaims(t.Namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, allSeats); err != nil {
		return err
	}
	return t.deleteKinds(ctx, func(kind string) bool { return slices.Contains(keptKinds, kind) })
}

// Purge deletes all results and progress and, unless the class is a guest there, the namespace.
func (t *Target) Purge(ctx context.Context) error {
	if t.Guest {
		return t.purgeAsGuest(ctx)
	}
	ctx, cancel := await.Within(ctx, removalTimeout)
	defer cancel()
	if err := ignoreNotFound(t.client.CoreV1().Namespaces().Delete(ctx, t.Namespace, metav1.DeleteOptions{})); err != nil {
		return err
	}
	return await.Success(ctx, func() error {
		if exists, err := t.Exists(ctx); err != nil || !exists {
			return err
		}
		return fmt.Errorf("the namespace is still being deleted; `kubectl describe namespace %s` says what holds it", t.Namespace)
	})
}

func (t *Target) awaitNoPods(ctx context.Context, selector string) error {
	ctx, cancel := await.Within(ctx, removalTimeout)
	defer cancel()
	return await.Success(ctx, func() error {
		pods, err := t.client.CoreV1().Pods(t.Namespace).List(ctx, metav1.ListOptions{LabelSelector: selector, Limit: 1})
		if err == nil && len(pods.Items) > 0 {
			err = fmt.Errorf("the pod %s has not ended; look at its node, and undeploy again", pods.Items[0].Name)
		}
		return err
	})
}
