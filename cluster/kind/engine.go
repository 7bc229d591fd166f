package kind

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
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

// A machine is where the engine runs containers: on a laptop, often a VM.
type machine struct {
	cpus, memory int64
	arch         string // as GOARCH spells it
}

func findEngine(ctx context.Context) (engine, machine, error) {
	var firstProblem error
	for _, e := range []engine{docker, podman} {
		if _, err := exec.LookPath(string(e)); err != nil {
			continue
		}
		m, err := e.machine(ctx)
		if err == nil {
			return e, m, nil
		}
		firstProblem = cmp.Or(firstProblem, err)
	}
	return "", machine{}, cmp.Or(firstProblem, errors.New("neither docker nor podman is installed"))
}

func (e engine) machine(ctx context.Context) (machine, error) {
	ctx, cancel := await.Within(ctx, answerLimit)
	defer cancel()
	format := "{{.NCPU}} {{.MemTotal}} {{.Architecture}}"
	if e == podman {
		format = "{{.Host.CPUs}} {{.Host.MemTotal}} {{.Host.Arch}}"
	}
	var m machine
	out, err := e.run(ctx, "info", "--format", format)
	if _, scanErr := fmt.Sscan(string(out), &m.cpus, &m.memory, &m.arch); err != nil || scanErr != nil {
		return m, fmt.Errorf("%s does not answer (`%[1]s info` says why)", e)
	}
	m.arch = strings.NewReplacer("x86_64", "amd64", "aarch64", "arm64").Replace(m.arch)
	return m, nil
}

func (e engine) run(ctx context.Context, args ...string) ([]byte, error) {
	return e.feed(ctx, nil, args...)
}

func (e engine) feed(ctx context.Context, stdin []byte, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, string(e), args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(stdin), &stderr
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if err != nil {
		reason := cmp.Or(strings.TrimSpace(stderr.String()), cmp.Or(context.Cause(ctx), err).Error())
		return nil, fmt.Errorf("%s %s: %s", e, args[0], reason)
	}
	return out, nil
}

func (e engine) hasImage(ctx context.Context, image string) bool {
	ctx, cancel := await.Within(ctx, answerLimit)
	defer cancel()
	_, err := e.run(ctx, "image", "inspect", image)
	return err == nil
}

func (e engine) kindOption() kindcluster.ProviderOption {
	if e == podman {
		return kindcluster.ProviderWithPodman()
	}
	return kindcluster.ProviderWithDocker()
}

// nodes and removeNodes do what the kind library does, with a deadline: an engine can hang.
func (e engine) nodes(ctx context.Context, cluster string) ([]string, error) {
	ctx, cancel := await.Within(ctx, answerLimit)
	defer cancel()
	out, err := e.run(ctx, "ps", "--all", "--quiet", "--filter", "label=io.x-k8s.kind.cluster="+cluster)
	return strings.Fields(string(out)), err
}

func (e engine) removeNodes(ctx context.Context, cluster string) error {
	nodes, err := e.nodes(ctx, cluster)
	if err != nil || len(nodes) == 0 {
		return err
	}
	ctx, cancel := await.Within(ctx, removeLimit)
	defer cancel()
	// A removal that kind or a killed command began makes ours fail until it ends.
	return await.Success(ctx, func() error {
		if nodes, err = e.nodes(ctx, cluster); err != nil || len(nodes) == 0 {
			return err
		}
		_, err = e.run(ctx, append([]string{"rm", "--force", "--volumes"}, nodes...)...)
		return err
	})
}
