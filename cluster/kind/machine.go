package kind

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/await"
)

// A machine is where the engine runs containers: on a laptop, often a VM.
type machine struct {
	cpus, memory int64
	arch         string // as GOARCH spells it
	kernel       string
	storage      string // the engine's folder, if it may be one of this computer's
	freeDisk     *int64 // nil if unknown
	cgroupV1     bool
	rootless     bool
	undelegated  bool // the cpu, memory or pids controller is missing
}

var goArch = strings.NewReplacer("x86_64", "amd64", "aarch64", "arm64")

// findEngine returns the first engine that answers. Its error is a problem.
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
		firstProblem = cmp.Or[error](firstProblem, e.unresponsive(err))
	}
	return "", machine{}, cmp.Or[error](firstProblem, noEngine)
}

func (e engine) machine(ctx context.Context) (machine, error) {
	ctx, cancel := await.Within(ctx, responseTimeout)
	defer cancel()
	out, err := e.run(ctx, "info", "--format", "{{json .}}")
	if err != nil {
		return machine{}, err
	}
	parse := parseDockerInfo
	if e == podman {
		parse = parsePodmanInfo
	}
	m, err := parse(out)
	if err == nil && m.cpus == 0 {
		err = fmt.Errorf("%s info names no CPUs", e)
	}
	return m, err
}

func parseDockerInfo(out []byte) (machine, error) {
	var info struct {
		NCPU, MemTotal                                              int64
		Architecture, KernelVersion, OperatingSystem, DockerRootDir string
		CgroupVersion, CgroupDriver                                 string
		MemoryLimit, PidsLimit, CPUShares                           bool
		SecurityOptions, ServerErrors                               []string
	}
	if err := json.Unmarshal(out, &info); err != nil {
		return machine{}, fmt.Errorf("docker info is unreadable: %w", err)
	}
	// Older clients report a daemon that they cannot reach here, and exit with 0.
	if len(info.ServerErrors) > 0 {
		return machine{}, errors.New(info.ServerErrors[0])
	}
	// On WSL2, Docker Desktop shares this kernel but not these folders.
	if strings.Contains(info.OperatingSystem, "Docker Desktop") {
		info.DockerRootDir = ""
	}
	return machine{
		cpus:        info.NCPU,
		memory:      info.MemTotal,
		kernel:      info.KernelVersion,
		storage:     info.DockerRootDir,
		arch:        goArch.Replace(info.Architecture),
		cgroupV1:    info.CgroupVersion != "2",
		rootless:    slices.Contains(info.SecurityOptions, "name=rootless"),
		undelegated: info.CgroupDriver == "none" || !info.MemoryLimit || !info.PidsLimit || !info.CPUShares,
	}, nil
}

func parsePodmanInfo(out []byte) (machine, error) {
	var info struct {
		Host struct {
			CPUs, MemTotal              int64
			Arch, Kernel, CgroupVersion string
			CgroupControllers           []string
			Security                    struct{ Rootless bool }
		}
		Store struct {
			GraphRoot                         string
			GraphRootAllocated, GraphRootUsed int64
		}
	}
	if err := json.Unmarshal(out, &info); err != nil {
		return machine{}, fmt.Errorf("podman info is unreadable: %w", err)
	}
	host := info.Host
	store := info.Store
	lacks := func(controller string) bool { return !slices.Contains(host.CgroupControllers, controller) }
	m := machine{
		cpus:     host.CPUs,
		memory:   host.MemTotal,
		arch:     host.Arch,
		kernel:   host.Kernel,
		storage:  store.GraphRoot,
		cgroupV1: host.CgroupVersion != "v2",
		rootless: host.Security.Rootless,
		// An old Podman does not list the controllers.
		undelegated: host.CgroupControllers != nil && (lacks("cpu") || lacks("memory") || lacks("pids")),
	}
	if store.GraphRootAllocated > 0 {
		m.freeDisk = new(store.GraphRootAllocated - store.GraphRootUsed)
	}
	return m, nil
}
