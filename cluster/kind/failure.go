package kind

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	kindexec "sigs.k8s.io/kind/pkg/exec"
)

const keptOutputLines = 12

var (
	// stackFrame is two lines of the trace that kubeadm prints after its reason.
	stackFrame = regexp.MustCompile(`(?m)^\S+\n\t\S+\.(go|s):\d+$\n?`)
	// errorLine is how kubeadm, kubectl, ctr, Docker and Podman begin to say why they failed.
	errorLine = regexp.MustCompile(`^(?i:error)[: ]|^(docker|ctr): `)
)

// withReason puts the reason for a failure on the first line, which is all that `auto` shows. The failed command and
// the end of its output follow.
func withReason(err error) error {
	// This is all that kind says of a container that stops, or hangs, before systemd is up.
	if strings.Contains(err.Error(), "could not find a log line that matches") {
		return fmt.Errorf("a node's container did not boot\n%w", err)
	}
	run := kindexec.RunErrorForError(err)
	if run == nil {
		return err
	}
	output := strings.TrimSpace(stackFrame.ReplaceAllString(string(run.Output), ""))
	if output == "" {
		return err
	}
	lines := strings.Split(output, "\n")
	lines = lines[max(0, len(lines)-keptOutputLines):]
	return fmt.Errorf("%s\n%w\n%s", reasonLine(output), err, strings.Join(lines, "\n"))
}

// reasonLine picks the line of a failed command's output that says why. Warnings may come before it, and advice after.
func reasonLine(output string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if index := slices.IndexFunc(lines, errorLine.MatchString); index >= 0 {
		return lines[index]
	}
	return lines[len(lines)-1]
}
