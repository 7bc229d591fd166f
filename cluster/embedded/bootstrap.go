package embedded

import (
	"context"
	"errors"
	"sync"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/client-go/kubernetes"
	schedulingv1 "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	rbacrest "k8s.io/kubernetes/pkg/registry/rbac/rest"
	schedulingrest "k8s.io/kubernetes/pkg/registry/scheduling/rest"
	"k8s.io/kubernetes/plugin/pkg/auth/authorizer/rbac/bootstrappolicy"

	"github.com/podschool/podschool/internal/await"
)

// useFastBootstrap stands in for two of upstream's hooks, which sleep for a second and then
// reconcile their objects one by one. A new store is empty, so the same objects are just created.
func useFastBootstrap(config *server.Config) error {
	config.DisabledPostStartHooks.Insert(rbacrest.PostStartHookName, schedulingrest.PostStartHookName)
	return config.AddPostStartHook("bootstrap-roles-and-priority-classes", func(ctx server.PostStartHookContext) error {
		client, err := kubernetes.NewForConfig(ctx.LoopbackClientConfig)
		if err != nil {
			return err
		}
		// Without a connection to share, each of the requests below would make a TLS handshake of its own.
		_, _ = client.Discovery().ServerVersion() // If this fails, those requests retry.
		var wg sync.WaitGroup
		rbac := client.RbacV1()
		clusterRoles := append(bootstrappolicy.ClusterRoles(), bootstrappolicy.ControllerRoles()...)
		createEach(ctx, &wg, rbac.ClusterRoles().Create, clusterRoles...)
		clusterBindings := append(bootstrappolicy.ClusterRoleBindings(), bootstrappolicy.ControllerRoleBindings()...)
		createEach(ctx, &wg, rbac.ClusterRoleBindings().Create, clusterBindings...)
		for namespace, roles := range bootstrappolicy.NamespaceRoles() {
			createEach(ctx, &wg, rbac.Roles(namespace).Create, roles...)
		}
		for namespace, bindings := range bootstrappolicy.NamespaceRoleBindings() {
			createEach(ctx, &wg, rbac.RoleBindings(namespace).Create, bindings...)
		}
		for _, class := range schedulingv1.SystemPriorityClasses() {
			createEach(ctx, &wg, client.SchedulingV1().PriorityClasses().Create, *class)
		}
		wg.Wait()
		return ctx.Err()
	})
}

// awaitRoles waits until the authorizer's cache has the controller manager's role, which on a busy machine can be
// after the API server is ready. The controller manager exits if its first request is forbidden.
func awaitRoles(ctx context.Context, client kubernetes.Interface) error {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:               user.KubeControllerManager,
		ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: metav1.NamespaceSystem, Verb: "get", Resource: "serviceaccounts"},
	}}
	return await.Promptly(ctx, func() error {
		result, err := client.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
		if err == nil && !result.Status.Allowed {
			return errors.New("the controller manager's role is not in force")
		}
		return err
	})
}

// createEach creates the objects in parallel. It retries, since an object's namespace may not exist yet.
func createEach[T any](ctx context.Context, wg *sync.WaitGroup, create func(context.Context, *T, metav1.CreateOptions) (*T, error), objects ...T) {
	for _, object := range objects {
		wg.Go(func() {
			_ = await.Promptly(ctx, func() error { // It fails only when ctx ends.
				_, err := create(ctx, &object, metav1.CreateOptions{})
				if apierrors.IsAlreadyExists(err) {
					return nil
				}
				return err
			})
		})
	}
}
