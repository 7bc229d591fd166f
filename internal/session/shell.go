package session

import (
	"os"
	"os/exec"

	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/labshell"
)

// ShellSetup says how a shell reaches the running lab.
func (w *Workspace) ShellSetup() (labshell.Setup, error) {
	kubeconfig, err := w.Kubeconfig()
	if err != nil {
		return labshell.Setup{}, err
	}
	r, err := w.readRecord()
	setup := labshell.Setup{Dir: w.home.ShellDir(), Kubeconfig: kubeconfig, WorkDir: w.workDir(r)}
	if os.Getenv(home.Variable) != "" {
		setup.Home = w.home.StateDir
	}
	return setup, err
}

// Shell returns the learner's own shell, connected to the lab and in its work folder.
// In a hosted seat, it is a command that hands its terminal to a shell in the sandbox.
func (w *Workspace) Shell(greeting string) (*exec.Cmd, error) {
	setup, err := w.ShellSetup()
	if err != nil {
		return nil, err
	}
	if w.sandbox == "" {
		return setup.Command(greeting)
	}
	self, err := os.Executable()
	return exec.Command(self, "class", "hosted", "attach", "--", setup.WorkDir, greeting), err
}
