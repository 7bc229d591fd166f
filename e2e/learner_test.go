// Package e2e tests the built binary, as learners use it.
package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/await"
)

const (
	// waitTimeout is how long a test waits for a condition before it fails.
	waitTimeout = 5 * time.Minute
	nobody      = 65534
)

// scratch holds the binary and every learner's folders, where any user can reach them.
var scratch string

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "podschool-e2e-")
	if err != nil {
		log.Fatal(err)
	}
	out, err := exec.Command("make", "-C", "..", "build").CombinedOutput()
	if err != nil {
		log.Fatalf("make build: %v\n%s", err, out)
	}
	if err := os.Chmod(scratch, 0o755); err != nil {
		log.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(scratch, "bin"), os.DirFS("../bin")); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// A learner runs podschool with a separate home directory and environment.
type learner struct {
	t       testing.TB
	dir     string // their HOME
	program string
	env     []string
	user    *syscall.Credential
}

// newLearner is never root on the embedded cluster. On kind they are whoever may use the engine.
func newLearner(t testing.TB, cluster string) learner {
	t.Helper()
	dir, err := os.MkdirTemp(scratch, "home ") // with a space, as real folders have
	if err != nil {
		t.Fatal(err)
	}
	l := learner{t: t, dir: dir, program: filepath.Join(scratch, "bin", "podschool"), env: []string{
		"HOME=" + dir,
		"PODSCHOOL_HOME=" + filepath.Join(dir, "podschool"),
		"PODSCHOOL_CLUSTER=" + cluster,
		"SHELL=/bin/sh",
		"TERM=xterm-256color",
		"PODSCHOOL_PREPARE=false", // Otherwise each chapter that a test opens would start a second cluster.
	}}
	if cluster == "kind" {
		l.env = append(os.Environ(), l.env[1:]...)
	} else if os.Geteuid() == 0 {
		l.user = &syscall.Credential{Uid: nobody, Gid: nobody}
		l.own(dir)
	}
	t.Cleanup(func() { l.run(0, "stop") })
	return l
}

func (l learner) subtest(name string, test func(learner)) {
	l.t.(*testing.T).Run(name, func(t *testing.T) {
		l.t = t
		test(l)
	})
}

// state is a path in their PODSCHOOL_HOME.
func (l learner) state(name string) string { return filepath.Join(l.dir, "podschool", name) }

// own gives a file to the learner's user, when the test runs as root.
func (l learner) own(path string) {
	if l.user != nil {
		l.must(os.Chown(path, nobody, nobody))
	}
}

func (l learner) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

// write makes a file of the learner's, and returns its path.
func (l learner) write(name, text string) string {
	path := filepath.Join(l.dir, name)
	l.must(os.MkdirAll(filepath.Dir(path), 0o755))
	l.must(os.WriteFile(path, []byte(text), 0o644))
	l.own(filepath.Dir(path))
	l.own(path)
	return path
}

// read returns the text of a file that must exist.
func (l learner) read(path string) string {
	l.t.Helper()
	text, err := os.ReadFile(path)
	l.must(err)
	return string(text)
}

func (l learner) command(args ...string) *exec.Cmd {
	command := exec.Command(l.program, args...)
	command.Dir = l.dir
	command.Env = l.env
	command.SysProcAttr = &syscall.SysProcAttr{Credential: l.user, Setsid: true}
	return command
}

type result struct {
	stdout, stderr string
	code           int
}

func (l learner) try(stdin string, args ...string) result {
	var stdout, stderr bytes.Buffer
	command := l.command(args...)
	command.Stdin = strings.NewReader(stdin)
	command.Stdout = &stdout
	command.Stderr = &stderr
	err := command.Run()
	if command.ProcessState == nil {
		l.t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// run fails the test on any other exit code, and returns stdout followed by stderr.
func (l learner) run(code int, args ...string) string {
	l.t.Helper()
	got := l.try("", args...)
	if got.code != code {
		l.t.Fatalf("%q exited with %d, want %d:\n%s%s", args, got.code, code, got.stdout, got.stderr)
	}
	return got.stdout + got.stderr
}

// kubectl splits the line at spaces, so no argument may contain one. The command must succeed.
func (l learner) kubectl(line string) string {
	l.t.Helper()
	got := l.try("", strings.Fields("kubectl "+line)...)
	if got.code != 0 {
		l.t.Fatalf("kubectl %s: %s", line, got.stderr)
	}
	return got.stdout
}

func (l learner) apply(manifest string, args ...any) {
	l.t.Helper()
	got := l.try(fmt.Sprintf("---\n"+manifest, args...), "kubectl", "apply", "-f", "-")
	if got.code != 0 {
		l.t.Fatal(got.stderr)
	}
}

func (l learner) expect(text string, parts ...string) {
	l.t.Helper()
	if err := contains(text, parts...); err != nil {
		l.t.Error(err)
	}
}

// contains collapses white space in the text, so that line wrapping does not affect a match.
func contains(text string, parts ...string) error {
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			return fmt.Errorf("%q is not in:\n%s", part, text)
		}
	}
	return nil
}

func (l learner) eventually(condition func() error) {
	l.t.Helper()
	ctx, cancel := await.Within(context.Background(), waitTimeout)
	defer cancel()
	l.must(await.Success(ctx, condition))
}

// awaitOutput repeats a kubectl command until it prints all the parts.
func (l learner) awaitOutput(line string, parts ...string) {
	l.t.Helper()
	l.eventually(func() error {
		got := l.try("", strings.Fields("kubectl "+line)...)
		return contains(got.stdout+got.stderr, parts...)
	})
}

func decode[T any](l learner, code int, args ...string) T {
	l.t.Helper()
	var value T
	got := l.try("", append(args, "--json")...)
	err := json.Unmarshal([]byte(got.stdout), &value)
	if err != nil || got.code != code {
		l.t.Fatalf("%q exited with %d, want %d (%v):\n%s%s", args, got.code, code, err, got.stdout, got.stderr)
	}
	return value
}

// These types spell the JSON keys out again, so that a renamed key fails a test.

type status struct{ State, Lab, Variant, Cluster, Kubeconfig, Files string }

type report struct {
	Lab, Verdict string
	Score        int
	Objectives   []struct {
		ID, Text, Verdict, Expected, Observed string
		Causes                                []struct{ ID, Evidence, Next string }
	}
}

func (l learner) status() status {
	l.t.Helper()
	return decode[status](l, 0, "status")
}

// failures checks the lab, and names each objective that is not met, with its causes.
func (l learner) failures() string {
	l.t.Helper()
	var failures string
	for _, objective := range decode[report](l, 1, "check").Objectives {
		if objective.Verdict != "passed" {
			failures += " " + objective.ID + ":" + objective.Verdict
		}
		for _, cause := range objective.Causes {
			failures += ":" + cause.ID
		}
	}
	return strings.TrimSpace(failures)
}
