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
	// maxParallelKubectls bounds the kubectls of one script, each of which is a process.
	maxParallelKubectls = 6
)

// A job is the first message to a script's process. The process then sends the arguments of each
// podschool command to its parent, which replies with the text of the command's error.
type job struct{ Name, Script, Kubeconfig, Dir string }

// runInSubprocess gives a script a process of its own, since nothing else can bound the memory of an interpreter.
func (s shell) runInSubprocess(ctx context.Context, script *syntax.File) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	var text strings.Builder
	if err := syntax.NewPrinter().Print(&text, script); err != nil {
		return err
	}
	var stderr stderrTail
	child := exec.CommandContext(ctx, self)
	child.Args[0] = scriptProcess
	child.Env = []string{}
	child.Stderr = &stderr
	child.WaitDelay = time.Second
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	in, err := child.StdinPipe()
	if err != nil {
		return err
	}
	out, err := child.StdoutPipe()
	if err != nil {
		return err
	}
	if err := child.Start(); err != nil {
		return err
	}
	j := job{Name: script.Name, Script: text.String(), Kubeconfig: s.kubeconfig, Dir: s.dir}
	s.serveSubprocess(ctx, j, json.NewEncoder(in), json.NewDecoder(out))
	_ = syscall.Kill(-child.Process.Pid, syscall.SIGKILL) // Its kubectls must not outlive it. Usually none is left.
	err = child.Wait()
	if ctx.Err() != nil {
		return fmt.Errorf("%s: %w", script.Name, context.Cause(ctx))
	}
	if err != nil {
		return fmt.Errorf("%s%s", script.Name, cmp.Or(stderr.suffix(), ": "+err.Error()))
	}
	return nil
}

// serveSubprocess sends the job, and then runs the script's podschool commands until a pipe closes.
// It returns no error, because the exit status of the subprocess says what went wrong.
func (s shell) serveSubprocess(ctx context.Context, j job, replies *json.Encoder, requests *json.Decoder) {
	if err := replies.Encode(j); err != nil {
		return
	}
	for {
		var args []string
		if err := requests.Decode(&args); err != nil {
			return
		}
		problem := ""
		if err := s.podschool(ctx, args); err != nil {
			problem = err.Error()
		}
		if err := replies.Encode(problem); err != nil {
			return
		}
	}
}

// Main returns at once, unless this process was started to run a pack's script.
func Main() {
	if os.Args[0] != scriptProcess {
		return
	}
	memlimit.Enforce()
	if err := runJob(json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func runJob(replies *json.Decoder, requests *json.Encoder) error {
	var j job
	if err := replies.Decode(&j); err != nil {
		return err
	}
	script, err := folder{files: map[string]string{j.Name: j.Script}}.parseScript(j.Name)
	if err != nil {
		return err
	}
	var mu sync.Mutex
	askParent := func(_ context.Context, args []string) error {
		mu.Lock()
		defer mu.Unlock()
		if err := requests.Encode(args); err != nil {
			return err
		}
		var problem string
		if err := replies.Decode(&problem); err != nil {
			return err
		}
		if problem == "" {
			return nil
		}
		return errors.New(problem)
	}
	sh := shell{kubeconfig: j.Kubeconfig, dir: j.Dir, podschool: askParent, running: make(chan struct{}, maxParallelKubectls)}
	if err := sh.run(context.Background(), script); err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), script.Name+": ")) // The parent names the script.
	}
	return nil
}
