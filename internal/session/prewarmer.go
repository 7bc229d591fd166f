package session

import (
	"context"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// A Prewarmer is a child process that runs Prewarm. It reads its parent's
// pipe, and deletes its cluster when that closes, however the parent ends.
type Prewarmer struct {
	process    *exec.Cmd
	parentPipe io.WriteCloser
}

// StartPrewarmer starts one for a lab. It returns nil if the config turns prewarming off.
func (s *Session) StartPrewarmer(lab string) (*Prewarmer, error) {
	if !s.providers.Config.Prepare {
		return nil, nil
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	process := exec.Command(self, "prepare", lab)
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	pipe, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	return &Prewarmer{process: process, parentPipe: pipe}, nil
}

// KeepAlive says that the learner is still there.
func (p *Prewarmer) KeepAlive() {
	_, _ = p.parentPipe.Write([]byte{0}) // It fails only if the process has ended.
}

// Stop has the process delete its cluster, and does not wait for that.
func (p *Prewarmer) Stop() {
	_ = p.parentPipe.Close()
}

// Wait returns an error if no cluster could be prewarmed.
func (p *Prewarmer) Wait() error {
	return p.process.Wait()
}

// WhileKeptAlive is the child's side of the pipe. Its context ends when the pipe closes, or is silent for too long.
func WhileKeptAlive(ctx context.Context, parentPipe io.Reader, idleTimeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	idle := time.AfterFunc(idleTimeout, cancel)
	go func() {
		defer cancel()
		buffer := make([]byte, 1)
		for {
			if _, err := parentPipe.Read(buffer); err != nil {
				return
			}
			idle.Reset(idleTimeout)
		}
	}()
	return ctx, cancel
}
