package deploy

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podschool/podschool/internal/class/server"
)

// ErrForeign marks a namespace or an object that podschool must leave alone.
var ErrForeign = errors.New("podschool did not make it")

func isOwn(object metav1.Object) bool { return object.GetLabels()[managedBy] == manager }

// Exists reports whether the namespace exists. It returns ErrForeign if podschool did not create it, unless the class is a guest there.
func (t *Target) Exists(ctx context.Context) (bool, error) {
	namespace, err := t.client.CoreV1().Namespaces().Get(ctx, t.Namespace, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return false, nil
	}
	t.ownsNamespace = err == nil && isOwn(namespace)
	mayBeThere := err == nil || apierrors.IsForbidden(err)
	t.Guest = t.Guest || mayBeThere && t.hasGuestClass(ctx)
	switch {
	case mayBeThere && (t.Guest || t.ownsNamespace):
		return true, nil
	case apierrors.IsForbidden(err):
		return false, fmt.Errorf("%w; if an administrator has made a namespace for the class, name it with --namespace, and add --existing-namespace", err)
	case err != nil:
		return false, fmt.Errorf("%w; check that kubectl works with that context", err)
	}
	return true, t.foreignNamespace()
}

func (t *Target) foreignNamespace() error {
	return fmt.Errorf("the namespace %s exists, but %w, and changes nothing in it; name another with --namespace, or add --existing-namespace", t.Namespace, ErrForeign)
}

// hasGuestClass is true after a deploy with --existing-namespace.
func (t *Target) hasGuestClass(ctx context.Context) bool {
	secret, err := t.client.CoreV1().Secrets(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	var p Plan
	return err == nil && isOwn(secret) && p.readSecret(secret) == nil && p.ExistingNamespace
}

// objectNames has the class's objects, with no settings in them.
func (t *Target) objectNames() ([]*unstructured.Unstructured, error) {
	return objectsOf(Plan{Namespace: t.Namespace, ExistingNamespace: t.Guest}, keys{}, server.Instructor{})
}

// isForeign is true if someone else has an object of that name.
func (t *Target) isForeign(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
	if t.ownsNamespace || !t.Guest {
		return false, nil
	}
	live, err := t.resourceOf(object).Get(ctx, object.GetName(), metav1.GetOptions{})
	return err == nil && !isOwn(live), ignoreNotFound(err)
}

// RequireFreeNames returns ErrForeign if a deploy would overwrite what others have in the namespace.
func (t *Target) RequireFreeNames(ctx context.Context) error {
	objects, err := t.objectNames()
	if err != nil {
		return err
	}
	for _, object := range objects {
		foreign, err := t.isForeign(ctx, object)
		if err != nil {
			return fmt.Errorf("%w; ask for the role admin in that namespace", err)
		}
		if foreign {
			return fmt.Errorf("the namespace has the %s %s, and %w; nothing was changed, so use another namespace", object.GetKind(), object.GetName(), ErrForeign)
		}
	}
	return nil
}

// RequireNamespace returns an error if the plan would take a namespace over, or counts on one that is not there.
func (t *Target) RequireNamespace(p Plan, exists bool) error {
	switch {
	case p.ExistingNamespace && !exists:
		return fmt.Errorf("there is no namespace %s; have an administrator make it, or give --existing-namespace=false", t.Namespace)
	case !p.ExistingNamespace && exists && !t.ownsNamespace:
		return t.foreignNamespace()
	}
	return nil
}

func (t *Target) deleteOwn(ctx context.Context, object *unstructured.Unstructured) error {
	foreign, err := t.isForeign(ctx, object)
	if err != nil || foreign {
		return err
	}
	return ignoreNotFound(t.resourceOf(object).Delete(ctx, object.GetName(), metav1.DeleteOptions{}))
}
