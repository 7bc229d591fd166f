package checkers

import (
	"bytes"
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
)

// runPod returns one of the grader's pods once it runs, and makes it if need be.
func (g *Grader) runPod(ctx context.Context, name string, command ...string) (pod *corev1.Pod, err error) {
	ctx, cancel := await.Within(ctx, podStartLimit)
	defer cancel()
	api := g.client.CoreV1().Pods(graderNamespace)
	err = await.Success(ctx, func() error {
		pod, err = api.Get(ctx, name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			err = g.createPod(ctx, name, command)
		case err != nil:
		case pod.Spec.Containers[0].Name != toolsContainer || pod.Spec.Containers[0].Image != labapp.Tools ||
			pod.Spec.NodeName != blueprint.ControlPlane || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed:
			err = api.Delete(ctx, name, metav1.DeleteOptions{})
		case pod.DeletionTimestamp == nil && pod.Status.Phase == corev1.PodRunning:
			return nil
		}
		return errors.Join(fmt.Errorf("the grader's pod %s/%s does not run", graderNamespace, name), err)
	})
	return pod, err
}

func (g *Grader) createPod(ctx context.Context, name string, command []string) error {
	_, err := g.client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: graderNamespace}}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	_, err = g.client.CoreV1().Pods(graderNamespace).Create(ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: corev1.PodSpec{
			// Out of reach of the scheduler, of taints, and of whatever fills the workers.
			NodeName:                     blueprint.ControlPlane,
			Tolerations:                  []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			RestartPolicy:                corev1.RestartPolicyNever,
			AutomountServiceAccountToken: new(false),
			Containers:                   []corev1.Container{{Name: toolsContainer, Image: labapp.Tools, Command: command}},
		},
	}, metav1.CreateOptions{})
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
	var stdout bytes.Buffer
	err = executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: &stdout})
	if ctx.Err() != nil {
		return nil, fmt.Errorf("%s did not end in pod %s/%s: %w", command[0], namespace, pod, context.Cause(ctx)) // The stream may still write.
	} else if err != nil {
		err = fmt.Errorf("%s did not run in pod %s/%s: %w", command[0], namespace, pod, err)
	}
	return stdout.Bytes(), err
}
