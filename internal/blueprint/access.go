package blueprint

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/pki"
)

const (
	// Learner is the user name behind the learner's kubeconfig.
	Learner  = "learner"
	learners = "podschool:learners"
	grader   = "podschool:grader"
	steps    = "podschool:steps"
)

// StepsKubeconfig returns the path of the kubeconfig for a pack's set-up steps. Unlike the grader, they are subject to
// the node guard's authorizer.
func StepsKubeconfig(dir string) string { return filepath.Join(dir, "steps.kubeconfig") }

// WriteKubeconfigs gives the learner, a pack's steps and the grader their identities.
// The grader's group bypasses RBAC, so nothing that a learner deletes locks it out.
func WriteKubeconfigs(dir, server string, ca *pki.Authority) error {
	return errors.Join(
		ca.WriteKubeconfig(cluster.Kubeconfig(dir), server, Learner, learners),
		ca.WriteKubeconfig(StepsKubeconfig(dir), server, steps, steps),
		ca.WriteKubeconfig(cluster.GraderKubeconfig(dir), server, grader, user.SystemPrivilegedGroup),
	)
}

// AdmitLearnerUntil gives the learner a certificate that expires at a moment. The rest of their kubeconfig stays.
func AdmitLearnerUntil(ctx context.Context, provider cluster.Provider, dir string, end time.Time) error {
	_, grader, err := Connect(cluster.GraderKubeconfig(dir))
	if err != nil {
		return err
	}
	key, err := provider.CAKey(ctx, dir)
	if err != nil {
		return err
	}
	ca, err := pki.ParseAuthority(pki.Pair{Cert: grader.CAData, Key: key})
	if err != nil {
		return err
	}
	pair, err := ca.ClientUntil(end, Learner, learners)
	if err != nil {
		return err
	}
	config, err := clientcmd.LoadFromFile(cluster.Kubeconfig(dir))
	if err != nil {
		return err
	}
	config.AuthInfos[Learner] = &clientcmdapi.AuthInfo{ClientCertificateData: pair.Cert, ClientKeyData: pair.Key}
	return clientcmd.WriteToFile(*config, cluster.Kubeconfig(dir))
}

// Connect returns a client for one kubeconfig file. It never falls back to another.
func Connect(kubeconfig string) (*kubernetes.Clientset, *rest.Config, error) {
	file, err := clientcmd.LoadFromFile(kubeconfig)
	if err != nil {
		return nil, nil, err
	}
	config, err := clientcmd.NewDefaultClientConfig(*file, nil).ClientConfig()
	if err != nil {
		return nil, nil, err
	}
	config.QPS = -1
	config.WarningHandler = rest.NoWarnings{}
	client, err := kubernetes.NewForConfig(config)
	return client, config, err
}

// AdmitSteps makes a pack's steps cluster admins. They have their own binding, so that a lab can break the learner's.
func AdmitSteps(ctx context.Context, client kubernetes.Interface) error {
	return makeAdmins(ctx, client, steps)
}

func makeAdmins(ctx context.Context, client kubernetes.Interface, group string) error {
	_, err := client.RbacV1().ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: group},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: group}},
	}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
