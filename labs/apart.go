package labs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"mvdan.cc/sh/v3/syntax"

	"github.com/podschool/podschool/internal/memlimit"
)

const (
	scriptProcess = "podschool-script"
	// maxAtOnce bounds the kubectls of one script, each of which is a process.
	maxAtOnce = 6
)

// A job is the first message to a script's process. That then sends the arguments of each
// podschool command, and gets the text of its error back.
type job struct{ Name, Script, Kubeconfig, Dir string }

// runApart gives a script a process of its own, since nothing else can bound the memory of an interpreter.
func (s shell) runApart(ctx context.Context, script *syntax.File) error {
	var text strings.Builder
	self, err := os.Executable()
	if err := errors.Join(err, syntax.NewPrinter().Print(&text, script)); err != nil {
		return err
	}
	var lastComplaint complaint
	child := exec.CommandContext(ctx, self)
	child.Args[0], child.Env, child.Stderr, child.WaitDelay = scriptProcess, []string{}, &lastComplaint, time.Second
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	in, inErr := child.StdinPipe()
	out, outErr := child.StdoutPipe()
	if err := cmp.Or(inErr, outErr, child.Start()); err != nil {
		return err
	}
	replies, requests := json.NewEncoder(in), json.NewDecoder(out)
	err = replies.Encode(job{script.Name, text.String(), s.kubeconfig, s.dir})
	for args := []string(nil); err == nil && requests.Decode(&args) == nil; {
		problem := ""
		if err := s.podschool(ctx, args); err != nil {
			problem = err.Error()
		}
		err = replies.Encode(problem)
	}
	_ = syscall.Kill(-child.Process.Pid, syscall.SIGKILL) // Its kubectls must not outlive it. Mostly there is none.
	if err := child.Wait(); ctx.Err() != nil {
		return fmt.Errorf("%s: %w", script.Name, context.Cause(ctx))
	} else if err != nil {
		return fmt.Errorf("%s%s", script.Name, cmp.Or(lastComplaint.suffix(), ": "+err.Error()))
	}
	return nil
}

// Main returns at once, unless this process was started to run a pack's script.
func Main() {
	if os.Args[0] != scriptProcess {
		return
	}
	memlimit.Enforce()
	if err := serve(json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func serve(replies *json.Decoder, requests *json.Encoder) error {
	var j job
	if err := replies.Decode(&j); err != nil {
		return err
	}
	script, err := folder{files: map[string]string{j.Name: j.Script}}.parseScript(j.Name)
	if err != nil {
		return err
	}
	var turn sync.Mutex
	ask := func(_ context.Context, args []string) error {
		turn.Lock()
		defer turn.Unlock()
		var problem string
		if err := cmp.Or(requests.Encode(args), replies.Decode(&problem)); err != nil || problem == "" {
			return err
		}
		return errors.New(problem)
	}
	sh := shell{kubeconfig: j.Kubeconfig, dir: j.Dir, podschool: ask, running: make(chan struct{}, maxAtOnce)}
	if err := sh.run(context.Background(), script); err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), script.Name+": ")) // The parent names the script.
	}
	return nil
}
