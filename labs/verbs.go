package labs

import (
	"context"
	"errors"

	"github.com/podschool/podschool/cluster"
)

// podschoolCommand is what a script may use of podschool, for the cluster in dir.
// It is spelled as a learner would type it, since `solution` prints scripts.
func (l *Lab) podschoolCommand(provider cluster.Provider, dir string) command {
	return func(ctx context.Context, args []string) error {
		switch {
		case len(args) == 3 && args[0] == "answer":
			return l.Answer(dir, args[1], args[2])
		case len(args) == 3 && args[0] == "node" && switches[args[1]] != nil:
			if err := l.RequireWorker(args[2]); err != nil {
				return err
			}
			return switches[args[1]](provider, ctx, dir, args[2])
		}
		return errors.New("usage: podschool answer OBJECTIVE TEXT, or podschool node stop|start NODE")
	}
}
