package deploy

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"path/filepath"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/class/hosted/gateway"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/jsonfile"
)

// planAnnotation records the plan on the class's Secret, which an undeploy keeps.
const planAnnotation = "podschool.test/plan"

// firstNodePort is the start of Kubernetes' default range of node ports.
const firstNodePort = 30000

// LastPlan returns the plan of the home's last deploy or print, or the defaults if there was none.
func LastPlan(dir string) (Plan, error) {
	if !HasKeys(dir) {
		return Defaults, nil
	}
	return readPlan(latestDir(dir))
}

func readPlan(dir string) (Plan, error) {
	path := filepath.Join(dir, planFile)
	p, err := jsonfile.Read[Plan](path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return planFromAddresses(dir), nil
	case errors.Is(err, jsonfile.ErrDamaged):
		return Plan{}, fmt.Errorf("%s is damaged; delete it, and deploy again with the cluster's --context", path)
	}
	return p, err
}

// planFromAddresses reconstructs a plan for a home from an earlier release, which stored none.
func planFromAddresses(dir string) Plan {
	p := Defaults
	p.Image = ""
	p.Sandboxed = false
	i, _ := server.ReadInstructor(dir) // Without it, there is no address to keep.
	host, port, err := net.SplitHostPort(i.Address)
	if err != nil {
		return p
	}
	p.Address = host
	p.HTTPSPort, _ = strconv.Atoi(port) // 0 is the usual port.
	if _, err := fmt.Sscanf(i.SSH, "ssh -p %d", &p.SSHPort); err != nil {
		p.SSHPort = 22
	}
	p.NodePort = min(p.SSHPort, p.HTTPSPort) >= firstNodePort
	return p
}

// FindNamespace switches the target to the namespace that holds the home's class, if that is another one.
func (t *Target) FindNamespace(ctx context.Context, dir string) error {
	if !HasKeys(dir) {
		return nil
	}
	namespaces, err := t.client.CoreV1().Namespaces().List(ctx, metav1.ListOptions{LabelSelector: managedBy + "=" + manager})
	if apierrors.IsForbidden(err) || err == nil && t.BelongsTo(ctx, dir) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("%w; check that kubectl works with context %s", err, t.Context)
	}
	for _, namespace := range namespaces.Items {
		other := *t
		other.Namespace = namespace.Name
		if other.BelongsTo(ctx, dir) {
			t.Namespace = namespace.Name
			break
		}
	}
	return nil
}

// CurrentPlan returns the plan of the class in the cluster, or else the home's last plan. Live objects take precedence
// over the recorded plan.
func (t *Target) CurrentPlan(ctx context.Context, dir string) (Plan, error) {
	p, err := LastPlan(dir)
	if err != nil {
		return p, err
	}
	secret, err := t.client.CoreV1().Secrets(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		p.Namespace = t.Namespace
		p.ExistingNamespace = t.Guest
		p.Quota = nil
		p.Results = nil // They were another namespace's, or another cluster's.
		return p, nil
	}
	if err != nil {
		return p, err
	}
	t.HasClass = true
	if !t.BelongsTo(ctx, dir) {
		p = Plan{}
	} else if IsHosted(dir) {
		p, err = readPlan(dir) // What was only printed since then is not in the cluster.
		if err != nil {
			return p, err
		}
	}
	if err := p.readSecret(secret); err != nil {
		return p, fmt.Errorf("the Secret %s in %s is damaged: %w", className, t, err)
	}
	p.Namespace = t.Namespace
	for _, read := range []func(context.Context, *Plan) error{t.readDeployment, t.readService, t.readResults} {
		if err := ignoreNotFound(read(ctx, &p)); err != nil {
			return p, err
		}
	}
	// Without a record, the home's address may be one that the cluster gave, and that it may change.
	if secret.Annotations[planAnnotation] == "" && t.isClusterAddress(ctx, p.Address) {
		p.Address = ""
	}
	return p, nil
}

func (p *Plan) readSecret(secret *corev1.Secret) error {
	if text := secret.Annotations[planAnnotation]; text != "" {
		var recorded Plan
		if err := json.Unmarshal([]byte(text), &recorded); err != nil {
			return err
		}
		// Printed manifests are applied before their address is known, so only the home has that.
		recorded.Address = cmp.Or(recorded.Address, p.Address)
		*p = recorded
	}
	var settings serverSettings
	var gatewaySettings gateway.Settings
	if err := json.Unmarshal(secret.Data["server.json"], &settings); err != nil {
		return err
	}
	if err := json.Unmarshal(secret.Data["gateway.json"], &gatewaySettings); err != nil {
		return err
	}
	p.Name = settings.Name
	p.Seats = gatewaySettings.Seats
	p.Idle = gatewaySettings.Idle
	p.Sandboxed = gatewaySettings.Sandboxed
	p.AllowUnenforced = gatewaySettings.AllowUnenforced
	p.StorageClass = gatewaySettings.StorageClass
	return nil
}

// readDeployment reads the image and the quota. If the Deployment exists without its quota, the quota was deleted by
// hand to reset it.
func (t *Target) readDeployment(ctx context.Context, p *Plan) error {
	deployment, err := t.client.AppsV1().Deployments(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	if err != nil {
		return err
	}
	for _, container := range deployment.Spec.Template.Spec.Containers {
		if container.Name == "server" {
			p.Image = container.Image
		}
	}
	p.Quota = nil
	if p.ExistingNamespace {
		return nil
	}
	quota, err := t.client.CoreV1().ResourceQuotas(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	if err != nil {
		return err
	}
	p.Quota = p.editedLimits(quota.Spec.Hard)
	return nil
}

func (t *Target) readService(ctx context.Context, p *Plan) error {
	service, err := t.client.CoreV1().Services(t.Namespace).Get(ctx, serviceName, metav1.GetOptions{})
	if err != nil {
		return err
	}
	p.NodePort = service.Spec.Type == corev1.ServiceTypeNodePort
	p.ClusterIP = service.Spec.Type == corev1.ServiceTypeClusterIP
	for _, port := range service.Spec.Ports {
		number := port.Port
		if p.NodePort {
			number = port.NodePort
		}
		switch port.Name {
		case "ssh":
			p.SSHPort = int(number)
		case "https":
			p.HTTPSPort = int(number)
		}
	}
	return nil
}

func (t *Target) readResults(ctx context.Context, p *Plan) error {
	p.Results = nil
	claim, err := t.client.CoreV1().PersistentVolumeClaims(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if claim.Status.Phase == corev1.ClaimBound {
		p.Results = &Volume{StorageClass: claim.Spec.StorageClassName, Size: *claim.Spec.Resources.Requests.Storage()}
	}
	return nil
}

// isClusterAddress reports whether host is the address of the load balancer or, without one, of the class's node.
func (t *Target) isClusterAddress(ctx context.Context, host string) bool {
	balancer, err := t.balancerAddress(ctx)
	if err == nil {
		return balancer == host
	}
	pod, err := t.classPod(ctx)
	return err == nil && pod.Status.HostIP == host
}

// RecordPlan stores the current plan on the Secret, so that a deploy after an undeploy has the same settings.
func (t *Target) RecordPlan(ctx context.Context, dir string) error {
	secrets := t.client.CoreV1().Secrets(t.Namespace)
	secret, err := secrets.Get(ctx, className, metav1.GetOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	p, err := t.CurrentPlan(ctx, dir)
	if err != nil {
		return err
	}
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, planAnnotation, string(text))
	_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{FieldManager: manager})
	return err
}
