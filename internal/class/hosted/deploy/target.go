package deploy

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podschool/podschool/internal/class/hosted/gateway"
)

const (
	requestTimeout = 30 * time.Second
	managedBy      = "app.kubernetes.io/managed-by"
	manager        = "podschool"
	className      = "class"    // of the Deployment, its Secret, its quota and its volume
	serviceName    = "entrance" // of the Service that learners reach
)

// A Target is a namespace of a cluster that the instructor has named.
type Target struct {
	Context, Server, Namespace string
	// Guest means that the namespace is not the class's own, so only podschool's objects there may be touched.
	Guest bool
	// HasClass is set by CurrentPlan.
	HasClass bool

	ownsNamespace bool
	client        kubernetes.Interface
	dynamic       dynamic.Interface
}

// NewTarget loads a kubeconfig, and contacts no cluster. It requires an explicit file or context, so that a forgotten
// flag cannot reach production.
func NewTarget(kubeconfig, contextName, namespace string) (*Target, error) {
	if kubeconfig == "" && contextName == "" {
		return nil, errors.New("name the cluster with --kubeconfig FILE or --context NAME; podschool never uses your current context unasked")
	}
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = kubeconfig
	rules.MigrationRules = nil // A migration would write to ~/.kube.
	file, err := rules.Load()
	if err != nil {
		return nil, fmt.Errorf("%w; give --kubeconfig a file that kubectl can use", err)
	}
	t := &Target{Context: cmp.Or(contextName, file.CurrentContext), Namespace: namespace}
	if file.Contexts[t.Context] == nil {
		return nil, fmt.Errorf("the kubeconfig has no context %q; give --context one that `kubectl config get-contexts` shows", t.Context)
	}
	config, err := clientcmd.NewNonInteractiveClientConfig(*file, t.Context, &clientcmd.ConfigOverrides{}, rules).ClientConfig()
	if err != nil {
		return nil, err
	}
	t.Server = config.Host
	config.Timeout = requestTimeout
	config.QPS = 20
	config.Burst = 50
	t.client, err = kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	t.dynamic, err = dynamic.NewForConfig(config)
	return t, err
}

func (t *Target) String() string {
	return fmt.Sprintf("namespace %s of context %s (%s)", t.Namespace, t.Context, t.Server)
}

// keys reads the class's keys from its Secret. It returns the zero value if there is none.
func (t *Target) keys(ctx context.Context) (keys, error) {
	secret, err := t.client.CoreV1().Secrets(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return keys{}, nil
	}
	if err != nil {
		return keys{}, err
	}
	var settings gateway.Settings
	err = json.Unmarshal(secret.Data["gateway.json"], &settings)
	return keys{
		Format:      keysFormat,
		Certificate: string(secret.Data["certificate.pem"]),
		HostKey:     settings.HostKey,
		Gateway:     settings.Token,
	}, err
}

// BelongsTo reports whether the class in the cluster was deployed from the home that has dir.
func (t *Target) BelongsTo(ctx context.Context, dir string) bool {
	if !HasKeys(dir) {
		return false
	}
	deployed, err := t.keys(ctx)
	if err != nil {
		return false
	}
	own, err := ownKeys(dir)
	return err == nil && deployed == own
}

func (t *Target) resourceOf(object *unstructured.Unstructured) dynamic.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind()) // It is right for each kind of class.yaml.
	return t.dynamic.Resource(resource).Namespace(object.GetNamespace())
}
