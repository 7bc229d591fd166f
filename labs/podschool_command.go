package labs

import (
	"context"
	"errors"
	"slices"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/suggest"
)

var (
	podschoolSubcommands = []string{"answer", "node"}
	errPodschoolUsage    = errors.New("a lab's script has only `podschool answer OBJECTIVE TEXT`, `podschool node stop|start NODE` and `podschool node shell NODE -- COMMAND`")
)

// podschoolCommand is what a script may use of podschool, for the cluster in dir.
// It is spelled as a learner would type it, since `solution` prints scripts.
func (l *Lab) podschoolCommand(provider cluster.Provider, dir string, switchNode nodeSwitch) command {
	return func(ctx context.Context, args []string) error {
		if err := l.allowPodschool(args); err != nil {
			return err
		}
		if args[0] == "answer" {
			return l.Answer(dir, args[1], args[2])
		}
		if args[1] == "shell" {
			return l.runOnNode(ctx, provider, dir, args[2], args[4:])
		}
		return switchNode(ctx, provider, dir, args[2], args[1] == "start")
	}
}

// allowPodschool says why a script may not give podschool these arguments, if it may not.
func (l *Lab) allowPodschool(args []string) error {
	switch {
	case len(args) == 3 && args[0] == "answer":
		if !slices.Contains(l.Questions(), args[1]) {
			return suggest.Unknown("question", args[1], l.Questions())
		}
		return nil
	case len(args) == 3 && args[0] == "node" && (args[1] == "stop" || args[1] == "start"):
		return l.RequireWorker(args[2])
	case len(args) >= 2 && args[0] == "node" && args[1] == "shell":
		return l.allowNodeShell(args[2:])
	}
	return errPodschoolUsage
}
