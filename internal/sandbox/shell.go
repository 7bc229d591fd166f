package sandbox

import (
	"context"
	"path/filepath"
	"syscall"

	"github.com/podschool/podschool/internal/labshell"
)

// This file has what runs beside the learner's shell.

// Setup is for a shell that opens in dir.
func (s Sandbox) Setup(dir string) labshell.Setup {
	return labshell.Setup{Dir: filepath.Join(s.LabDir(), "shell"), Kubeconfig: s.Kubeconfig(), WorkDir: dir}
}

// ServeShells opens a shell on each terminal that the seat sends.
func (s Sandbox) ServeShells(ctx context.Context) error {
	return serve(ctx, s.shellSocket(), func(c call) reply {
		shell, err := s.Setup(c.Dir).Command(c.Greeting)
		if err != nil {
			return reply{Error: err.Error()}
		}
		shell.Env = append(shell.Env, c.Env...)
		return c.run(shell, syscall.SysProcAttr{Setctty: true})
	})
}

// Run has the seat run podschool on this process's streams, and returns its exit code.
func (s Sandbox) Run(ctx context.Context, args []string) (int, error) {
	answer, err := ask(ctx, s.seatSocket(), request{Args: args, Env: terminalSettings()})
	return answer.Code, err
}

// Lab asks the seat about the running one.
func (s Sandbox) Lab(ctx context.Context) (Lab, error) {
	answer, err := ask(ctx, s.seatSocket(), request{OnlyLab: true})
	return answer.Lab, err
}
