// Package labapp is the course app: every program that runs in a lab's pods.
//
// It touches the world only through a proc.Process, so the same code is a Linux
// process on kind and a goroutine on the embedded cluster.
package labapp

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/podschool/podschool/internal/labapp/ingress"
	"github.com/podschool/podschool/internal/labapp/proc"
	"github.com/podschool/podschool/internal/labapp/shell"
	"github.com/podschool/podschool/internal/labapp/tools"
)

// Programs is what the course's images have in /bin.
func Programs() map[string]proc.Program {
	all := map[string]proc.Program{
		"web": web, "gateway": gateway, "store": store, "store-operator": storeOperator, "node-operator": nodeOperator,
		"ingress-controller": ingress.Run, "echo-server": echoServer, "webhook": webhook,
		"frontend": frontend, "api": api, "db": database, "migrate": migrate,
		"traffic": traffic, "sample": sample, "pause": pause, "quotes": quotes,
		StandInProgram: standIn, StandInProbe: standInProbe,
	}
	maps.Copy(all, tools.Programs())
	all["sh"] = shell.New(func(name string) proc.Program { return all[name] })
	for _, name := range []string{"[", "printf", "pwd", "test"} {
		all[name] = shell.Builtin(name)
	}
	return all
}

// ByName is one program that is any of several, as busybox is: the name that it was called by decides which.
func ByName(programs map[string]proc.Program) proc.Program {
	return func(ctx context.Context, p *proc.Process) error {
		if program := programs[p.Name()]; program != nil {
			return program(ctx, p)
		}
		fmt.Fprintf(p.Stderr, "%s: applet not found\n", p.Name())
		return proc.Exit(127)
	}
}

// pause does nothing until it is told to stop. Unlike sleep, it handles that signal as PID 1 too.
func pause(ctx context.Context, p *proc.Process) error {
	<-p.Terminated(ctx).Done()
	return nil
}

// wait reports false if ctx ended first. Package await is not among the sources that the app is built from.
func wait(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
