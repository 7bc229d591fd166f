package embedded

import (
	"context"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/client-go/kubernetes"
	schedulingv1 "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	rbacrest "k8s.io/kubernetes/pkg/registry/rbac/rest"
	schedulingrest "k8s.io/kubernetes/pkg/registry/scheduling/rest"
	"k8s.io/kubernetes/plugin/pkg/auth/authorizer/rbac/bootstrappolicy"

	"github.com/podschool/podschool/internal/await"
)

// bootstrapAtOnce stands in for two of upstream's hooks, which sleep for a second and then
// reconcile their objects one by one. A new store is empty, so the same objects are just created.
func bootstrapAtOnce(config *server.Config) error {
	config.DisabledPostStartHooks.Insert(rbacrest.PostStartHookName, schedulingrest.PostStartHookName)
	return config.AddPostStartHook("bootstrap-roles-and-priority-classes", func(ctx server.PostStartHookContext) error {
		client, err := kubernetes.NewForConfig(ctx.LoopbackClientConfig)
		if err != nil {
			return err
		}
		// Without a connection to share, each of the requests below would make a TLS handshake of its own.
		_, _ = client.Discovery().ServerVersion() // They try again by themselves.
		var all sync.WaitGroup
		rbac := client.RbacV1()
		createEach(ctx, &all, rbac.ClusterRoles().Create, append(bootstrappolicy.ClusterRoles(), bootstrappolicy.ControllerRoles()...)...)
		createEach(ctx, &all, rbac.ClusterRoleBindings().Create, append(bootstrappolicy.ClusterRoleBindings(), bootstrappolicy.ControllerRoleBindings()...)...)
		for namespace, roles := range bootstrappolicy.NamespaceRoles() {
			createEach(ctx, &all, rbac.Roles(namespace).Create, roles...)
		}
		for namespace, bindings := range bootstrappolicy.NamespaceRoleBindings() {
			createEach(ctx, &all, rbac.RoleBindings(namespace).Create, bindings...)
		}
		for _, class := range schedulingv1.SystemPriorityClasses() {
			createEach(ctx, &all, client.SchedulingV1().PriorityClasses().Create, *class)
		}
		all.Wait()
		return ctx.Err()
	})
}

// createEach tries again and again, since an object's namespace may be still to come.
func createEach[T any](ctx context.Context, all *sync.WaitGroup, create func(context.Context, *T, metav1.CreateOptions) (*T, error), objects ...T) {
	for _, object := range objects {
		all.Go(func() {
			_ = await.Success(ctx, func() error { // It fails only when ctx ends.
				if _, err := create(ctx, &object, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
					return err
				}
				return nil
			})
		})
	}
}
