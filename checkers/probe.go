package checkers

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
)

const (
	graderNamespace = "podschool"
	probePod        = "probe"
	toolsContainer  = "tools"
	podStartLimit   = 45 * time.Second
	execLimit       = 40 * time.Second
	maxOutput       = 1 << 20
)

var errGraderPod = errors.New("a pod of the grader's does not run")

// graderPod describes one of the grader's own pods.
func graderPod(name string, command ...string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: graderNamespace},
		Spec: corev1.PodSpec{
			// Out of reach of the scheduler, of taints, and of whatever fills the workers.
			NodeName:                     blueprint.ControlPlane,
			Tolerations:                  []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			RestartPolicy:                corev1.RestartPolicyNever,
			AutomountServiceAccountToken: new(false),
			Containers:                   []corev1.Container{{Name: toolsContainer, Image: labapp.Tools, Command: command}},
		},
	}
}

// startProbe reports whether the pod that sends the grader's requests runs. If not, that is the scene's failure.
func (s *scene) startProbe() bool {
	if s.probeErr == nil {
		_, s.probeErr = s.runPod(graderPod(probePod))
	}
	s.fail(s.probeErr)
	return s.probeErr == nil
}

// runPod returns one of the grader's pods once it runs, and makes it if need be.
func (s *scene) runPod(wanted *corev1.Pod) (pod *corev1.Pod, err error) {
	if _, ok := s.get(nodes, "", blueprint.ControlPlane); !ok {
		return nil, fmt.Errorf("%w: there is no Node %s", errGraderPod, blueprint.ControlPlane)
	}
	ctx, cancel := await.Within(s.ctx, podStartLimit)
	defer cancel()
	api := s.grader.client.CoreV1().Pods(graderNamespace)
	var refusal error
	err = await.Success(ctx, func() error {
		pod, err = api.Get(ctx, wanted.Name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			err = s.grader.createPod(ctx, wanted)
		case err != nil:
		case pod.Spec.Containers[0].Name != toolsContainer || pod.Spec.Containers[0].Image != labapp.Tools ||
			pod.Spec.NodeName != blueprint.ControlPlane || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed:
			err = api.Delete(ctx, wanted.Name, metav1.DeleteOptions{})
		case pod.DeletionTimestamp == nil && pod.Status.Phase == corev1.PodRunning:
			return nil
		}
		if isLastingRefusal(err) {
			refusal = err
			return nil
		}
		return cmp.Or(err, errors.New("it has not started"))
	})
	err = cmp.Or(refusal, err)
	if err != nil {
		return nil, fmt.Errorf("%w (%s): %w", errGraderPod, qualified(graderNamespace, wanted.Name), err)
	}
	return pod, nil
}

// isLastingRefusal is true if admission refused a pod, and would do so again.
func isLastingRefusal(err error) bool {
	if err == nil {
		return false
	}
	why := refusalIn(err.Error())
	return admissionRefusal.MatchString(err.Error()) || why.id != podRefused.id && why.id != accountMissing.id
}

// createPod needs no controller, so that the grader can still look at a cluster whose controllers are stuck.
func (g *Grader) createPod(ctx context.Context, pod *corev1.Pod) error {
	core := g.client.CoreV1()
	_, err := core.Namespaces().Get(ctx, graderNamespace, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		_, err = core.Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: graderNamespace}}, metav1.CreateOptions{})
	}
	if err != nil {
		return err
	}
	_, err = core.ServiceAccounts(graderNamespace).Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "default"}}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	_, err = core.Pods(graderNamespace).Create(ctx, pod, metav1.CreateOptions{})
	return err
}

// execJSON runs a command in one of the grader's pods, and decodes what it prints.
func execJSON[T any](ctx context.Context, g *Grader, pod string, command ...string) (result T, err error) {
	stdout, err := g.exec(ctx, graderNamespace, pod, toolsContainer, command...)
	if err != nil {
		return result, err
	}
	return result, json.Unmarshal(stdout, &result)
}

// exec returns the command's standard output, also with an error.
func (g *Grader) exec(ctx context.Context, namespace, pod, container string, command ...string) ([]byte, error) {
	ctx, cancel := await.Within(ctx, execLimit)
	defer cancel()
	url := g.client.CoreV1().RESTClient().Post().Namespace(namespace).Resource(pods).Name(pod).SubResource("exec").
		VersionedParams(&corev1.PodExecOptions{Container: container, Command: command, Stdout: true}, scheme.ParameterCodec).URL()
	executor, err := remotecommand.NewSPDYExecutor(g.config, "POST", url)
	if err != nil {
		return nil, err
	}
	var stdout limitedBuffer
	err = executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: &stdout})
	if ctx.Err() != nil {
		return nil, fmt.Errorf("%s did not end in pod %s/%s: %w", command[0], namespace, pod, context.Cause(ctx)) // The stream may still write.
	}
	if stdout.overflowed {
		return nil, fmt.Errorf("%s printed more than %d MiB in pod %s/%s", command[0], maxOutput>>20, namespace, pod)
	}
	if err != nil {
		err = fmt.Errorf("%s did not run in pod %s/%s: %w", command[0], namespace, pod, err)
	}
	return stdout.kept, err
}

// A limitedBuffer drops what comes after maxOutput bytes.
type limitedBuffer struct {
	kept       []byte
	overflowed bool
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	b.overflowed = b.overflowed || len(b.kept)+len(p) > maxOutput
	if !b.overflowed {
		b.kept = append(b.kept, p...)
	}
	return len(p), nil
}
