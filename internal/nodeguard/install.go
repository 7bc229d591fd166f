package nodeguard

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
)

const name = "podschool-node-guard"

var (
	//go:embed policies.yaml
	validatingPolicies []byte
	//go:embed webhooks.yaml
	mutatingPolicy []byte
)

// Install adds the guard's policies to the cluster in dir, and waits until they are enforced. The cluster must have
// been created as Guarded. The embedded cluster does not need the guard, but gets it so that a lab that is proven
// there also runs on kind.
func Install(ctx context.Context, dir string) error {
	client, _, err := blueprint.Connect(cluster.GraderKubeconfig(dir))
	if err != nil {
		return err
	}
	ctx, cancel := await.Within(ctx, time.Minute)
	defer cancel()
	steps := []func(context.Context, kubernetes.Interface) error{
		requireAuthorizer,
		createMutatingPolicy,
		createValidatingPolicies,
		blueprint.AdmitSteps,
		awaitPolicies,
	}
	for _, step := range steps {
		if err := step(ctx, client); err != nil {
			return fmt.Errorf("the node guard was not installed: %w", err)
		}
	}
	return nil
}

func requireAuthorizer(ctx context.Context, client kubernetes.Interface) error {
	review, err := client.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
		Spec: authorizationv1.SubjectAccessReviewSpec{
			User:               blueprint.Learner,
			ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "get", Resource: "nodes", Subresource: "proxy"},
		},
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	if !review.Status.Denied {
		return errors.New("the API server was started without the guard's authorizer")
	}
	return nil
}

func createMutatingPolicy(ctx context.Context, client kubernetes.Interface) error {
	var policy admissionv1.MutatingAdmissionPolicy
	if err := yaml.UnmarshalStrict(mutatingPolicy, &policy); err != nil {
		return err
	}
	api := client.AdmissionregistrationV1()
	if _, err := api.MutatingAdmissionPolicies().Create(ctx, &policy, metav1.CreateOptions{}); err != nil {
		return fmt.Errorf("it needs a MutatingAdmissionPolicy, and so Kubernetes 1.36 or later: %w", err)
	}
	_, err := api.MutatingAdmissionPolicyBindings().Create(ctx, &admissionv1.MutatingAdmissionPolicyBinding{
		ObjectMeta: policy.ObjectMeta,
		Spec:       admissionv1.MutatingAdmissionPolicyBindingSpec{PolicyName: policy.Name},
	}, metav1.CreateOptions{})
	return err
}

func createValidatingPolicies(ctx context.Context, client kubernetes.Interface) error {
	var policies []admissionv1.ValidatingAdmissionPolicy
	if err := yaml.UnmarshalStrict(validatingPolicies, &policies); err != nil {
		return err
	}
	api := client.AdmissionregistrationV1()
	for _, policy := range policies {
		if _, err := api.ValidatingAdmissionPolicies().Create(ctx, &policy, metav1.CreateOptions{}); err != nil {
			return err
		}
		binding := &admissionv1.ValidatingAdmissionPolicyBinding{
			ObjectMeta: policy.ObjectMeta,
			Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
				PolicyName:        policy.Name,
				ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
			},
		}
		if _, err := api.ValidatingAdmissionPolicyBindings().Create(ctx, binding, metav1.CreateOptions{}); err != nil {
			return err
		}
	}
	return nil
}

// awaitPolicies waits until the API server has loaded the policies. It tests the last validating policy and the
// mutating one with dry runs.
func awaitPolicies(ctx context.Context, client kubernetes.Interface) error {
	named := metav1.ObjectMeta{Name: name}
	dryRun := metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}
	forbidden := &corev1.Pod{
		ObjectMeta: named,
		Spec:       corev1.PodSpec{HostPID: true, Containers: []corev1.Container{{Name: "try", Image: labapp.Tools}}},
	}
	webhook := &admissionv1.MutatingWebhookConfiguration{
		ObjectMeta: named,
		Webhooks: []admissionv1.MutatingWebhook{{
			Name:                    "try.podschool.test",
			SideEffects:             new(admissionv1.SideEffectClassNone),
			AdmissionReviewVersions: []string{"v1"},
			ClientConfig: admissionv1.WebhookClientConfig{Service: &admissionv1.ServiceReference{
				Namespace: metav1.NamespaceDefault,
				Name:      "try",
			}},
		}},
	}
	return await.Success(ctx, func() error {
		_, err := client.CoreV1().Pods(metav1.NamespaceDefault).Create(ctx, forbidden, dryRun)
		if err == nil || !strings.Contains(err.Error(), "may not use hostNetwork") {
			return errors.Join(errors.New("its policies are not in force"), err)
		}
		_, err = client.AdmissionregistrationV1().MutatingWebhookConfigurations().Create(ctx, webhook, dryRun)
		return err
	})
}
