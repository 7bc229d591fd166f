package sandbox

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// This file has what runs beside the cluster.

// askedVariable tells a podschool that the shell has asked for it.
const askedVariable = "PODSCHOOL_ASKED_BY_SANDBOX"

// terminalSetting matches all that the shell's environment may pass to the seat.
var terminalSetting = regexp.MustCompile(`^(TERM|COLORTERM|NO_COLOR|CLICOLOR|CLICOLOR_FORCE)=[\w-]{0,40}$`)

// A Lab is what the shell is told of the running one.
type Lab struct {
	WorkDir string `json:"work_dir"` // empty if no lab is ready
	Problem string `json:"problem"`  // why its cluster cannot be used, if it cannot
}

// ServeSeat runs podschool with the arguments that the shell sends. That process decides, by WasAsked, what it allows.
func (s Sandbox) ServeSeat(ctx context.Context, current func(context.Context) Lab) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	return serve(ctx, s.seatSocket(), func(c call) reply {
		if c.OnlyLab {
			return reply{Lab: current(ctx)}
		}
		command := exec.Command(self, c.Args...)
		command.Dir = s.Home()
		command.Env = append(os.Environ(), askedVariable+"=1")
		for _, entry := range c.Env {
			if terminalSetting.MatchString(entry) {
				command.Env = append(command.Env, entry)
			}
		}
		return c.run(command, syscall.SysProcAttr{})
	})
}

// WasAsked is true, once, in a process whose arguments are the learner's. What that process starts is podschool's own doing.
func WasAsked() bool {
	defer os.Unsetenv(askedVariable)
	return os.Getenv(askedVariable) != ""
}

// Attach hands this process's terminal to a new shell in the sandbox, and returns that shell's exit code.
func (s Sandbox) Attach(dir, greeting string) (int, error) {
	// A terminal controls one session at most. Giving it up sends this one SIGHUP.
	signal.Ignore(syscall.SIGHUP)
	if err := unix.IoctlSetInt(0, unix.TIOCNOTTY, 0); err != nil {
		return 0, err
	}
	answer, err := ask(context.Background(), s.shellSocket(), request{Env: terminalSettings(), Dir: dir, Greeting: greeting})
	return answer.Code, err
}

func terminalSettings() []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool { return !terminalSetting.MatchString(entry) })
}
