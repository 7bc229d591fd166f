package cri

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"

	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"github.com/podschool/podschool/internal/labapp"
)

const (
	exitStartError = 128
	exitKilled     = 137
)

type container struct {
	id      string
	sandbox *sandbox
	config  *api.ContainerConfig
	image   labapp.Image
	log     *logFile

	life, grace     context.Context // end on SIGKILL, and on SIGTERM
	kill, terminate context.CancelFunc
	exited          chan struct{}

	state                      api.ContainerState
	created, started, finished int64
	exitCode                   int32
	reason, message            string
}

func (r *Runtime) CreateContainer(_ context.Context, request *api.CreateContainerRequest) (*api.CreateContainerResponse, error) {
	s, err := find(r, r.sandboxes, request.PodSandboxId)
	if err != nil {
		return nil, err
	}
	image, ok := findImage(request.Config.Image.Image)
	if !ok {
		return nil, fmt.Errorf("image %q not found", request.Config.Image.Image)
	}
	c := &container{
		id: newID(), sandbox: s, config: request.Config, image: image,
		log:    &logFile{path: filepath.Join(s.config.LogDirectory, request.Config.LogPath)},
		exited: make(chan struct{}), state: api.ContainerState_CONTAINER_CREATED, created: time.Now().UnixNano(),
	}
	c.life, c.kill = context.WithCancel(context.Background())
	c.grace, c.terminate = context.WithCancel(c.life)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.containers[c.id] = c
	return &api.CreateContainerResponse{ContainerId: c.id}, nil
}

func (r *Runtime) StartContainer(_ context.Context, request *api.StartContainerRequest) (*api.StartContainerResponse, error) {
	c, err := find(r, r.containers, request.ContainerId)
	if err != nil {
		return nil, err
	}
	if err := c.log.reopen(); err != nil {
		return nil, err
	}
	args := slices.Concat(c.config.Command, c.config.Args)
	if len(args) == 0 {
		args = c.image.Command
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := checkProgram(args); err != nil {
		c.message = err.Error()
		c.exit(exitStartError, "StartError")
		return nil, err
	}
	c.state, c.started = api.ContainerState_CONTAINER_RUNNING, time.Now().UnixNano()
	go func() {
		process := c.process(args, c.log.stream("stdout"), c.log.stream("stderr"))
		process.Terminated = c.grace.Done()
		code := labapp.Run(c.life, process)
		r.mu.Lock()
		defer r.mu.Unlock()
		switch {
		case c.life.Err() != nil:
			c.exit(exitKilled, "Error")
		case code != 0:
			c.exit(code, "Error")
		default:
			c.exit(0, "Completed")
		}
	}()
	return &api.StartContainerResponse{}, nil
}

func checkProgram(args []string) error {
	if !labapp.Has(args[0]) {
		return fmt.Errorf("unable to start container process: exec: %q: executable file not found in $PATH", args[0])
	}
	return nil
}

func (c *container) process(args []string, stdout, stderr io.Writer) labapp.Process {
	hostname := c.sandbox.hostname()
	env := append(slices.Clone(c.image.Env), "HOSTNAME="+hostname)
	for _, variable := range c.config.Envs {
		env = append(env, variable.Key+"="+string(variable.Value))
	}
	return labapp.Process{Args: args, Env: env, Hostname: hostname, Stdout: stdout, Stderr: stderr, Network: c.sandbox}
}

func (c *container) exit(code int, reason string) {
	c.state, c.finished = api.ContainerState_CONTAINER_EXITED, time.Now().UnixNano()
	c.exitCode, c.reason = int32(code), reason
	c.kill() // Whatever was exec'd in it ends too.
	c.log.close()
	close(c.exited)
}

func (r *Runtime) running(id string) (*container, error) {
	c, err := find(r, r.containers, id)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.state != api.ContainerState_CONTAINER_RUNNING {
		return nil, fmt.Errorf("container is in %s state", c.state)
	}
	return c, nil
}

func (r *Runtime) StopContainer(ctx context.Context, request *api.StopContainerRequest) (*api.StopContainerResponse, error) {
	if c, err := r.running(request.ContainerId); err == nil {
		c.terminate()
		defer time.AfterFunc(time.Duration(request.Timeout)*time.Second, c.kill).Stop()
		select {
		case <-c.exited:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return &api.StopContainerResponse{}, nil
}

func (r *Runtime) RemoveContainer(_ context.Context, request *api.RemoveContainerRequest) (*api.RemoveContainerResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c := r.containers[request.ContainerId]; c != nil {
		c.kill()
		delete(r.containers, c.id)
	}
	return &api.RemoveContainerResponse{}, nil
}
