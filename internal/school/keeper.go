package school

import (
	"io"
	"os"
	"os/exec"
	"syscall"
)

// A Keeper is the process that runs Keep. It is one of its own, so that its cluster goes however its parent ends.
type Keeper struct {
	process *exec.Cmd
	leash   io.WriteCloser
}

// StartKeeper returns nil if the setting says so.
func (s *School) StartKeeper(lab string) (*Keeper, error) {
	if !s.prepares {
		return nil, nil
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	k := &Keeper{process: exec.Command(self, "prepare", lab)}
	k.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	k.leash, err = k.process.StdinPipe()
	if err != nil {
		return nil, err
	}
	return k, k.process.Start()
}

// Nudge says that the learner is still there.
func (k *Keeper) Nudge() { _, _ = k.leash.Write([]byte{0}) } // It fails only if the keeper has ended.

// Release lets it remove its cluster, and does not wait for that.
func (k *Keeper) Release() { _ = k.leash.Close() }

// Wait returns an error if no cluster could be prepared.
func (k *Keeper) Wait() error { return k.process.Wait() }
