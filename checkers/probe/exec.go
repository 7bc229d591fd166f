package probe

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/await"
)

const (
	execLimit = 40 * time.Second
	maxOutput = 1 << 20
)

// An ExecFunc runs a command in a container. It returns the standard output, also with an error.
type ExecFunc func(ctx context.Context, namespace, pod, container string, command ...string) ([]byte, error)

// ExecOn runs commands through a cluster's API server.
func ExecOn(cluster *snapshot.Cluster) ExecFunc {
	return func(ctx context.Context, namespace, pod, container string, command ...string) ([]byte, error) {
		ctx, cancel := await.Within(ctx, execLimit)
		defer cancel()
		options := &corev1.PodExecOptions{Container: container, Command: command, Stdout: true}
		request := cluster.Client.CoreV1().RESTClient().Post().Namespace(namespace).Resource(snapshot.Pods).Name(pod).SubResource("exec")
		executor, err := remotecommand.NewSPDYExecutor(cluster.Config, "POST", request.VersionedParams(options, scheme.ParameterCodec).URL())
		if err != nil {
			return nil, err
		}
		var stdout limitedBuffer
		err = executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: &stdout})
		switch {
		case ctx.Err() != nil: // The stream may still write, so its output is not read.
			return nil, fmt.Errorf("%s did not end in pod %s/%s: %w", command[0], namespace, pod, context.Cause(ctx))
		case stdout.overflowed:
			return nil, fmt.Errorf("%s printed more than %d MiB in pod %s/%s", command[0], maxOutput>>20, namespace, pod)
		case err != nil:
			return stdout.kept, fmt.Errorf("%s did not run in pod %s/%s: %w", command[0], namespace, pod, err)
		}
		return stdout.kept, nil
	}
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
