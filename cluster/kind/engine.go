package kind

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	kindcluster "sigs.k8s.io/kind/pkg/cluster"

	"github.com/podschool/podschool/internal/await"
)

const (
	responseTimeout = 15 * time.Second
	removeTimeout   = 2 * time.Minute
)

// An engine is a container engine, by the name of its command.
type engine string

const (
	docker engine = "docker"
	podman engine = "podman"
)

// errNoResponse means that a command timed out or was cancelled, and did not fail by itself.
var errNoResponse = errors.New("no answer")

func (e engine) run(ctx context.Context, args ...string) ([]byte, error) {
	return e.runWithInput(ctx, nil, args...)
}

func (e engine) runWithInput(ctx context.Context, stdin []byte, args ...string) ([]byte, error) {
	var stdout bytes.Buffer
	if err := e.stream(ctx, bytes.NewReader(stdin), &stdout, args...); err != nil {
		return nil, err
	}
	return stdout.Bytes(), nil
}

func (e engine) stream(ctx context.Context, stdin io.Reader, stdout io.Writer, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, string(e), args...)
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil {
		return e.commandError(ctx, args[0], stderr.String(), err)
	}
	return nil
}

// commandError builds the error for a failed command, with the reason on its first line.
func (e engine) commandError(ctx context.Context, command, output string, exit error) error {
	if ctx.Err() != nil {
		return fmt.Errorf("%s %s: %w: %w", e, command, errNoResponse, context.Cause(ctx))
	}
	output = cmp.Or(strings.TrimSpace(output), exit.Error())
	if !strings.Contains(output, "\n") {
		return fmt.Errorf("%s %s: %s", e, command, output)
	}
	return fmt.Errorf("%s %s: %s\n%s", e, command, reasonLine(output), output)
}

// imageArch fails if the engine does not have the image.
func (e engine) imageArch(ctx context.Context, image string) (string, error) {
	ctx, cancel := await.Within(ctx, responseTimeout)
	defer cancel()
	out, err := e.run(ctx, "image", "inspect", "--format", "{{.Architecture}}", image)
	return strings.TrimSpace(string(out)), err
}

func (e engine) kindOption() kindcluster.ProviderOption {
	if e == podman {
		return kindcluster.ProviderWithPodman()
	}
	return kindcluster.ProviderWithDocker()
}
