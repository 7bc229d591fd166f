package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
)

const (
	dockerInVM = `[ $1 = info ] && echo '{"NCPU": 4, "MemTotal": 8589934592, "Architecture": "x86_64", "CgroupVersion": "2"}' && exit` + "\n"
	podmanInVM = `[ $1 = info ] && echo '{"host": {"cpus": 4, "memTotal": 8589934592, "arch": "amd64", "cgroupVersion": "v2"}}' && exit` + "\n"
	hang       = `exec $SLEEP 600`
)

// fakeEngine leaves nothing on PATH but a script by the engine's name.
func fakeEngine(t *testing.T, e engine, script string) provider {
	t.Helper()
	t.Setenv("PATH", realPath) // A test may have had another engine before.
	sleep, err := exec.LookPath("sleep")
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, string(e)), []byte("#!/bin/sh\nSLEEP="+sleep+"\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	for _, name := range []string{"DOCKER_DEFAULT_PLATFORM", "HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"} {
		t.Setenv(name, "")
	}
	return provider{Options{NodeImage: "node:1", CacheDir: t.TempDir()}}
}

// patience cuts the wait short for a script that hangs.
func patience(t *testing.T, script string) context.Context {
	if !strings.Contains(script, hang) {
		return t.Context()
	}
	ctx, cancel := await.Within(t.Context(), time.Second)
	t.Cleanup(cancel)
	return ctx
}

func TestDoctorAndStartSayWhatIsWrongWithTheEngine(t *testing.T) {
	for name, test := range map[string]struct {
		engine       engine
		script, want string
	}{
		"not installed":  {"other", "", "neither docker nor podman is installed"},
		"stopped":        {docker, `echo 'Cannot connect to the Docker daemon. Is the docker daemon running?' >&2; exit 1`, "docker is stopped"},
		"stopped, old":   {docker, `echo '{"ServerErrors": ["Cannot connect to the Docker daemon"]}'`, "docker is stopped"},
		"not permitted":  {docker, `echo 'permission denied while trying to connect to the Docker daemon socket' >&2; exit 1`, "usermod"},
		"hangs":          {docker, hang, "docker does not answer"},
		"hangs later":    {docker, dockerInVM + hang, "docker does not answer"},
		"nonsense":       {docker, `echo hello`, "docker does not work"},
		"little memory":  {docker, `[ $1 = info ] && echo '{"NCPU": 1, "MemTotal": 1000000000, "CgroupVersion": "2"}'`, "too little memory"},
		"little disk":    {docker, dockerInVM + `case $1 in image) echo amd64;; run) echo 512 524288 100 4096;; esac`, "too little disk"},
		"Podman stopped": {podman, `printf 'Cannot connect to Podman.\nError: connection refused' >&2; exit 125`, "podman machine start"},
		"Podman, disk": {podman, `[ $1 = info ] && echo '{"host": {"cpus": 2, "memTotal": 8589934592, "cgroupVersion": "v2"},
			"store": {"graphRootAllocated": 10000, "graphRootUsed": 9000}}'`, "too little disk"},
		"Podman, no cpu": {podman, `[ $1 = info ] && echo '{"host": {"cpus": 2, "memTotal": 8589934592, "cgroupVersion": "v2",
			"cgroupControllers": ["memory", "pids"], "security": {"rootless": true}}}'`, "Delegate=yes"},
	} {
		t.Run(name, func(t *testing.T) {
			p := fakeEngine(t, test.engine, test.script)
			findings := p.Examine(patience(t, test.script))
			if last := findings[len(findings)-1]; !last.Blocks || last.Remedy == "" || !strings.Contains(problem(last).Error(), test.want) {
				t.Errorf("Examine: got %+v, want %q", findings, test.want)
			}
			expectOneLine(t, p.Prepare(patience(t, test.script), func(string) {}), test.want)
		})
	}
}

func TestAFailedPullIsExplained(t *testing.T) {
	for script, want := range map[string]string{
		`printf 'Trying\ntoomanyrequests: You have reached your pull rate limit.\n' >&2`: "limits the pulls",
		`echo 'content digest sha256:51f5c6: not found' >&2`:                             "containerd store",
		`printf 'Trying\nno such host\n' >&2`:                                            "no such host; check",
		hang:                                                                             "docker pull: no answer: gave up after 1s",
	} {
		t.Run(want, func(t *testing.T) {
			p := fakeEngine(t, docker, dockerInVM+"[ $1 = pull ] && "+script+"\nexit 1")
			expectOneLine(t, p.Prepare(patience(t, script), func(string) {}), want)
		})
	}
}

func expectOneLine(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %q, want one line with %q", err, want)
	}
}

func TestAFailedCreateNamesItsStepAndTheRemedy(t *testing.T) {
	p := fakeEngine(t, docker, dockerInVM+`case $1 in network|run) echo 'no space left on device' >&2; exit 1;; esac`)
	p.CacheDir = cacheWithApp(t)
	err := p.Create(t.Context(), cluster.Spec{Dir: t.TempDir(), Progress: func(string) {}})
	for _, want := range []string{`in the step "Ensuring node image"`, "Likely cause: the engine has too little disk", "Remedy: free"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACallOfAHungEngineEndsAndNamesItsStep(t *testing.T) {
	p, dir := fakeEngine(t, docker, hang), t.TempDir()
	if err := os.WriteFile(engineFile(dir), []byte(docker), 0o600); err != nil {
		t.Fatal(err)
	}
	_, auditErr := p.AuditLog(patience(t, hang), dir, 0)
	_, existsErr := p.Exists(patience(t, hang), dir)
	expectOneLine(t, auditErr, "reading the audit log")
	expectOneLine(t, existsErr, "listing the nodes")
	expectOneLine(t, p.Create(patience(t, hang), cluster.Spec{Dir: dir}), "Looking for the engine")
	if err := p.Delete(patience(t, hang), dir); !errors.Is(err, errNoResponse) {
		t.Errorf("Delete: %v", err)
	}
}

func TestDeleteNamesTheWayOutWhenTheEngineIsGone(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	dir := t.TempDir()
	for _, name := range []string{"docker", ""} {
		if err := os.WriteFile(engineFile(dir), []byte(name), 0o600); err != nil {
			t.Fatal(err)
		}
		err := provider{}.Delete(t.Context(), dir)
		if name == "" && err != nil || name != "" && (err == nil || !strings.Contains(err.Error(), "delete "+dir)) {
			t.Errorf("with the engine %q: %v", name, err)
		}
	}
}
