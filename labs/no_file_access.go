package labs

import (
	"context"
	"io/fs"
	"os"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
)

// noFileAccess keeps a shell from learning about the host: `test` finds no file, and neither ~ nor $PWD names a real folder.
func noFileAccess(runner *interp.Runner) error {
	// The shell opens its own pipes under TMPDIR without asking the open handler, so that must not be a folder.
	environment := noHomeLookup{expand.ListEnviron("HOME=~", "TMPDIR="+os.DevNull)}
	options := []interp.RunnerOption{
		interp.Env(environment),
		interp.Dir("/"),
		interp.StatHandler(func(context.Context, string, bool) (fs.FileInfo, error) { return nil, fs.ErrNotExist }),
		interp.AccessHandler(func(context.Context, string, interp.AccessMode) error { return fs.ErrNotExist }),
	}
	for _, option := range options {
		if err := option(runner); err != nil {
			return err
		}
	}
	return nil
}

// noHomeLookup expands ~USER to itself. Otherwise the shell would look the user up on the host.
type noHomeLookup struct{ expand.Environ }

func (h noHomeLookup) Get(name string) expand.Variable {
	if user, ok := strings.CutPrefix(name, "HOME "); ok {
		return expand.Variable{Set: true, Kind: expand.String, Str: "~" + user}
	}
	return h.Environ.Get(name)
}
