package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/labshell"
	"github.com/podschool/podschool/internal/sandbox"
	"github.com/podschool/podschool/internal/usererr"
)

// askable lists the commands that a seat runs for its sandbox. None takes a result or a file from the learner, or runs a program of theirs.
var askable = []string{
	"", "help", "version", "__complete", "completion bash", "completion zsh", "completion fish",
	"list", "read", "search", "sim", "interview", "review", "plan", "progress", "progress export", "notes",
	"start", "incident", "playground", "practice", "resume", "reset", "stop", "status", "node", "node stop", "node start",
	"check", "answer", "why", "hint", "solution",
	"exam", "exam start", "exam status", "exam task", "exam flag", "exam submit",
	"class", "class status", "class hand", "class move",
}

// runsInSandbox is true of what needs no more than the lab's kubeconfig.
func runsInSandbox(args []string) bool {
	isLocal := len(args) > 0 && slices.Contains([]string{"kubectl", "helm", "shell", "env"}, args[0])
	return isLocal || slices.Equal(args, []string{"class", "hosted", "shells"})
}

// relayTo takes the place of all other commands in a sandbox.
func (c *cli) relayTo(box sandbox.Sandbox) *cobra.Command {
	c.parsed = true
	relay := &cobra.Command{SilenceErrors: true, SilenceUsage: true}
	relay.SetArgs([]string{}) // Cobra would answer a request for completions by itself.
	relay.RunE = func(command *cobra.Command, _ []string) error {
		return asExit(box.Run(command.Context(), os.Args[1:]))
	}
	return relay
}

// asExit passes on the exit code of another process.
func asExit(code int, err error) error {
	if err != nil || code == 0 {
		return err
	}
	return exitCode(code)
}

// allowFromSandbox goes by the command as this very process has parsed it.
func allowFromSandbox(command *cobra.Command, _ []string) error {
	name := strings.TrimSpace(strings.TrimPrefix(command.CommandPath(), command.Root().Name()))
	namesAFile := func(flag string) bool {
		given := command.Flag(flag)
		return given != nil && given.Changed && given.Value.String() != "-"
	}
	switch {
	case !slices.Contains(askable, name):
		return usererr.Errorf("a hosted seat has no `podschool %s`, since your class does the grading", name)
	case namesAFile("from"):
		return usererr.Errorf("in a hosted seat, podschool cannot open your files; write `--from - < FILE`")
	case namesAFile("output"):
		return usererr.Errorf("in a hosted seat, podschool cannot open your files; write `> FILE`")
	}
	return nil
}

// seatsLab is the running lab, as the seat has described it to the sandbox.
type seatsLab struct {
	box sandbox.Sandbox
	lab sandbox.Lab
}

func (l seatsLab) ShellSetup() (labshell.Setup, error) {
	if l.lab.WorkDir == "" {
		return labshell.Setup{}, usererr.Errorf("%s", l.lab.Problem)
	}
	return l.box.Setup(l.lab.WorkDir), nil
}

func (l seatsLab) Problem(context.Context) error {
	if l.lab.Problem == "" {
		return nil
	}
	return errors.New(l.lab.Problem)
}

// describeLab is the other side of seatsLab.
func describeLab(ctx context.Context, lab runningLab) sandbox.Lab {
	setup, err := lab.ShellSetup()
	if err == nil {
		err = lab.Problem(ctx)
	}
	described := sandbox.Lab{WorkDir: setup.WorkDir}
	if err != nil {
		described.Problem = err.Error()
	}
	return described
}
