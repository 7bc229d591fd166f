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
)

const (
	rolloutLimit = 5 * time.Minute
	addressLimit = 3 * time.Minute
	answerLimit  = time.Minute
	probeLimit   = 5 * time.Second
	classPods    = "app.kubernetes.io/name=podschool-class"
)

// Deploy returns once the class answers at its address. Run again, it applies the plan to the same class.
func (t *Target) Deploy(ctx context.Context, dir string, p Plan, say func(string)) (e ConnectionInfo, err error) {
	if _, err := t.Exists(ctx); err != nil {
		return e, err
	}
	k, err := t.keysFor(ctx, dir, say)
	if err != nil {
		return e, err
	}
	e, err = k.stage(dir, p, p.Address)
	if err != nil {
		return e, err
	}
	objects, err := objectsOf(p, k, e.Instructor)
	if err != nil {
		return e, err
	}
	for _, object := range objects {
		if _, err := t.resourceOf(object).Apply(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: manager, Force: true}); err != nil {
			return e, fmt.Errorf("the cluster refuses %s %s: %w; put that right and deploy again, or give `class deploy --print` to its administrator", object.GetKind(), object.GetName(), err)
		}
	}
	if err := commit(dir); err != nil {
		return e, err
	}
	pod, err := t.awaitClass(ctx, say)
	if err != nil {
		return e, err
	}
	host := p.Address
	if p.NodePort {
		host = cmp.Or(host, pod.Status.HostIP)
	} else if host == "" {
		host, err = t.awaitAddress(ctx, say)
		if err != nil {
			return e, err
		}
	}
	e, err = k.stage(dir, p, host)
	if err != nil {
		return e, err
	}
	if err := commit(dir); err != nil {
		return e, err
	}
	return e, awaitAnswer(ctx, e.Key, say)
}

// keysFor gives the keys of a class that is there, by which it knows its learners, and else those of the home.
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

func (t *Target) awaitClass(ctx context.Context, say func(string)) (ready *corev1.Pod, err error) {
	limited, cancel := await.Within(ctx, rolloutLimit)
	defer cancel()
	told := map[string]bool{}
	err = await.Success(limited, func() (err error) {
		ready, err = t.classPod(limited)
		if err != nil && limited.Err() == nil && !told[err.Error()] {
			told[err.Error()] = true
			say("Waiting for the class, since " + err.Error())
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("the class has not started: %w%s; put that right, and deploy again", err, seats.LastWarning(ctx, t.client, t.Namespace, className))
	}
	return ready, nil
}

func (t *Target) classPod(ctx context.Context) (*corev1.Pod, error) {
	deployment, deploymentErr := t.client.AppsV1().Deployments(t.Namespace).Get(ctx, className, metav1.GetOptions{})
	pods, err := t.client.CoreV1().Pods(t.Namespace).List(ctx, metav1.ListOptions{LabelSelector: classPods})
	if err := cmp.Or(deploymentErr, err); err != nil {
		return nil, err
	}
	obstacle := errors.New("its pod has not been made")
	if deployment.Status.ObservedGeneration < deployment.Generation || deployment.Status.UpdatedReplicas == 0 {
		return nil, obstacle
	}
	for _, pod := range pods.Items {
		obstacle = seats.CheckReady(&pod)
		if obstacle == nil {
			return &pod, nil
		}
	}
	return nil, obstacle
}

func (t *Target) awaitAddress(ctx context.Context, say func(string)) (address string, err error) {
	say("Waiting for a load balancer's address")
	ctx, cancel := await.Within(ctx, addressLimit)
	defer cancel()
	err = await.Success(ctx, func() (err error) {
		address, err = t.balancerAddress(ctx)
		return err
	})
	return address, err
}

func (t *Target) balancerAddress(ctx context.Context) (string, error) {
	service, err := t.client.CoreV1().Services(t.Namespace).Get(ctx, entranceName, metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	ingresses := service.Status.LoadBalancer.Ingress
	if len(ingresses) == 0 {
		return "", errors.New("the Service entrance has no address; if this cluster has no load balancers, deploy again with --node-port")
	}
	return cmp.Or(ingresses[0].Hostname, ingresses[0].IP), nil
}

func awaitAnswer(ctx context.Context, key protocol.Key, say func(string)) error {
	say("Waiting for an answer at " + key.Address)
	ctx, cancel := await.Within(ctx, answerLimit)
	defer cancel()
	err := await.Success(ctx, func() error { return probe(ctx, key) })
	if err != nil {
		return fmt.Errorf("the class runs, but %w; open its two ports in any firewall, or deploy again with the right host as --address, or with --address '' for the one that the cluster gives", err)
	}
	return nil
}

// probe succeeds if the class answers at the key's address, and takes its token.
func probe(ctx context.Context, key protocol.Key) error {
	ctx, cancel := await.Within(ctx, probeLimit)
	defer cancel()
	client := protocol.Dial(key)
	defer client.Close()
	_, err := client.Board(ctx)
	return err
}
