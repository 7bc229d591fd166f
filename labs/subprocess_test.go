package labs

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	Main()
	m.Run()
}

func runScript(ctx context.Context, sh shell, script string) error {
	parsed, err := folder{files: map[string]string{"a.sh": script}}.parseScript("a.sh")
	if err != nil {
		return err
	}
	return sh.run(ctx, parsed)
}

func TestAScriptLearnsNothingOfTheHost(t *testing.T) {
	dir := t.TempDir()
	for _, script := range []string{
		"test ! -e " + dir, "[ ! -d " + dir + " ]", "test ! -r " + dir, "test ! -w " + dir,
		`test ~ = '~'`, `test ~root = '~root'`, `test "$PWD" = /`,
	} {
		if err := runScript(t.Context(), shell{dir: dir}, script); err != nil {
			t.Errorf("%s: %v", script, err)
		}
	}
	pipe := filepath.Join(os.TempDir(), "sh-interp-"+filepath.Base(filepath.Dir(dir)))
	defer os.Remove(pipe)
	if runScript(t.Context(), shell{dir: dir}, "echo a >"+pipe) == nil {
		t.Error("a file that is named as the shell's own pipes are was written")
	}
}

func TestAScriptInASubprocessKeepsItsCommandsAndItsErrors(t *testing.T) {
	var asked []string
	sh := shell{subprocess: true, podschool: func(_ context.Context, args []string) error {
		asked = append(asked, strings.Join(args, "|"))
		if args[0] == "node" {
			return errors.New("no such node")
		}
		return nil
	}}
	if err := runScript(t.Context(), sh, "read -r text <<EOF\na b\nEOF\npodschool answer \"$text\""); err != nil {
		t.Error(err)
	}
	if err := runScript(t.Context(), sh, "podschool node; podschool never"); err == nil || err.Error() != "a.sh: no such node" {
		t.Errorf("got %v", err)
	}
	if !slices.Equal(asked, []string{"answer|a b", "node"}) {
		t.Errorf("it asked for %q", asked)
	}
}

func TestAScriptInASubprocessCannotFillTheMemoryOrRunOn(t *testing.T) {
	err := runScript(t.Context(), shell{subprocess: true}, "x=12345678; n=0; while [ $n -lt 27 ]; do x=$x$x; n=$((n+1)); done")
	if err == nil || !strings.Contains(err.Error(), "256 MiB of memory") {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	sh := shell{subprocess: true, podschool: func(context.Context, []string) error { cancel(); return nil }}
	if err := runScript(ctx, sh, "podschool begun; while :; do :; done"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
