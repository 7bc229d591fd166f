package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/class/hosted/seats"
	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
)

const (
	rolloutTimeout  = 5 * time.Minute
	addressTimeout  = 3 * time.Minute
	responseTimeout = time.Minute
	probeTimeout    = 5 * time.Second
	classPods       = "app.kubernetes.io/name=podschool-class"
)

// Deploy applies the plan, and waits until the class answers at its address. Run again, it updates the same class.
func (t *Target) Deploy(ctx context.Context, dir string, p Plan, say func(string)) (ConnectionInfo, error) {
	k, err := t.keysFor(ctx, dir, say)
	if err != nil {
		return ConnectionInfo{}, err
	}
	info, err := k.stage(dir, p, p.Address)
	if err != nil {
		return info, err
	}
	if err := t.apply(ctx, p, k, info.Instructor); err != nil {
		return info, err
	}
	if err := commit(dir); err != nil {
		return info, err
	}
	host, err := t.awaitHost(ctx, p, say)
	if err != nil {
		return info, err
	}
	// Store the files again, now that the address is known.
	info, err = k.stage(dir, p, host)
	if err != nil {
		return info, err
	}
	if err := commit(dir); err != nil {
		return info, err
	}
	if err := t.checkIsolation(ctx, p, say); err != nil {
		return info, err
	}
	return info, awaitResponse(ctx, info.Key, say)
}

func (t *Target) apply(ctx context.Context, p Plan, k keys, i server.Instructor) error {
	objects, err := objectsOf(p, k, i)
	if err != nil {
		return err
	}
	options := metav1.ApplyOptions{FieldManager: manager, Force: true}
	for _, object := range objects {
		if _, err := t.resourceOf(object).Apply(ctx, object.GetName(), object, options); err != nil {
			return fmt.Errorf("the cluster refuses %s %s: %w; put that right and deploy again, "+
				"or give `class deploy --print` to its administrator", object.GetKind(), object.GetName(), err)
		}
	}
	return nil
}

// awaitHost waits for the class's pod, and returns the host at which learners reach it.
func (t *Target) awaitHost(ctx context.Context, p Plan, say func(string)) (string, error) {
	pod, err := t.awaitClass(ctx, say)
	switch {
	case err != nil:
		return "", err
	case p.Address != "":
		return p.Address, nil
	case p.NodePort:
		return pod.Status.HostIP, nil
	}
	return t.awaitAddress(ctx, say)
}

// keysFor returns the keys of the class in the cluster, so that its learners keep their seats. If there is no class
// yet, it returns the home's keys.
func (t *Target) keysFor(ctx context.Context, dir string, say func(string)) (keys, error) {
	k, err := t.keys(ctx)
	if err != nil {
		return k, err
	}
	if k == (keys{}) {
		return ownKeys(dir)
	}
	if !t.BelongsTo(ctx, dir) {
		say("This class was deployed from another home. Its learners keep their seats; it gets a new join code, and that home can no longer teach it")
	}
	return k, nil
}

func (t *Target) awaitClass(ctx context.Context, say func(string)) (*corev1.Pod, error) {
	limited, cancel := await.Within(ctx, rolloutTimeout)
	defer cancel()
	var pod *corev1.Pod
	reported := map[string]bool{}
	err := await.Success(limited, func() error {
		var err error
		pod, err = t.classPod(limited)
		if err != nil && limited.Err() == nil && !reported[err.Error()] {
			reported[err.Error()] = true
			say("Waiting for the class, since " + err.Error())
		}
		return err
	})
	if err != nil {
		warning := seats.LastWarning(ctx, t.client, t.Namespace, className)
		return nil, fmt.Errorf("the class has not started: %w%s; put that right, and deploy again", err, warning)
	}
	return pod, nil
}

// classPod returns the class's Ready pod, or an error that says why there is none.
func (t *Target) classPod(ctx context.Context) (*corev1.Pod, error) {
	deployment, err := t.client.AppsV1().Deployments(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	pods, err := t.client.CoreV1().Pods(t.Namespace).List(ctx, metav1.ListOptions{LabelSelector: classPods})
	if err != nil {
		return nil, err
	}
	notReady := errors.New("its pod has not been made")
	if deployment.Status.ObservedGeneration < deployment.Generation || deployment.Status.UpdatedReplicas == 0 {
		return nil, notReady
	}
	for _, pod := range pods.Items {
		notReady = seats.CheckReady(&pod)
		if notReady == nil {
			return &pod, nil
		}
	}
	return nil, notReady
}

func (t *Target) awaitAddress(ctx context.Context, say func(string)) (string, error) {
	say("Waiting for the Service's address")
	ctx, cancel := await.Within(ctx, addressTimeout)
	defer cancel()
	var address string
	err := await.Success(ctx, func() error {
		var err error
		address, err = t.balancerAddress(ctx)
		return err
	})
	return address, err
}

func (t *Target) balancerAddress(ctx context.Context) (string, error) {
	service, err := t.client.CoreV1().Services(t.Namespace).Get(ctx, serviceName, metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	if service.Spec.Type == corev1.ServiceTypeClusterIP {
		return service.Spec.ClusterIP, nil
	}
	ingresses := service.Status.LoadBalancer.Ingress
	if len(ingresses) == 0 {
		return "", errors.New("the Service entrance has no address; if this cluster has no load balancers, deploy again with --node-port")
	}
	return cmp.Or(ingresses[0].Hostname, ingresses[0].IP), nil
}

func awaitResponse(ctx context.Context, key protocol.Key, say func(string)) error {
	say("Waiting for an answer at " + key.Address)
	ctx, cancel := await.Within(ctx, responseTimeout)
	defer cancel()
	err := await.Success(ctx, func() error { return probe(ctx, key) })
	if err != nil {
		return fmt.Errorf("the class runs, but %w; open its two ports in any firewall, or deploy again with the right host as --address, or with --address '' for the one that the cluster gives", err)
	}
	return nil
}

// probe checks that the class answers at the key's address, and accepts its token.
func probe(ctx context.Context, key protocol.Key) error {
	ctx, cancel := await.Within(ctx, probeTimeout)
	defer cancel()
	client := protocol.Dial(key)
	defer client.Close()
	_, err := client.Board(ctx)
	return err
}
