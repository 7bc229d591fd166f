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
	answerLimit = 15 * time.Second
	removeLimit = 2 * time.Minute
)

// An engine is a container engine, by the name of its command.
type engine string

const (
	docker engine = "docker"
	podman engine = "podman"
)

// errNoAnswer marks a command that was cut short, as against one that failed.
var errNoAnswer = errors.New("no answer")

func (e engine) run(ctx context.Context, args ...string) ([]byte, error) {
	return e.feed(ctx, nil, args...)
}

func (e engine) feed(ctx context.Context, stdin []byte, args ...string) ([]byte, error) {
	var stdout bytes.Buffer
	if err := e.stream(ctx, bytes.NewReader(stdin), &stdout, args...); err != nil {
		return nil, err
	}
	return stdout.Bytes(), nil
}

func (e engine) stream(ctx context.Context, stdin io.Reader, stdout io.Writer, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, string(e), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, &stderr
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil {
		return e.failure(ctx, args[0], stderr.String(), err)
	}
	return nil
}

// failure words the error of one of the engine's commands. The reason is on its first line.
func (e engine) failure(ctx context.Context, command, output string, exit error) error {
	if ctx.Err() != nil {
		return fmt.Errorf("%s %s: %w: %w", e, command, errNoAnswer, context.Cause(ctx))
	}
	output = cmp.Or(strings.TrimSpace(output), exit.Error())
	if !strings.Contains(output, "\n") {
		return fmt.Errorf("%s %s: %s", e, command, output)
	}
	return fmt.Errorf("%s %s: %s\n%s", e, command, reasonLine(output), output)
}

// imageArch fails if the engine does not have the image.
func (e engine) imageArch(ctx context.Context, image string) (string, error) {
	ctx, cancel := await.Within(ctx, answerLimit)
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
