//go:build kind

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const module = "github.com/podschool/podschool"

// TestInstall passes a lab on both clusters with each form of the program. `make test-install` fills dist for it.
func TestInstall(t *testing.T) {
	for name, install := range map[string]func(l learner, dir string) (program string){"archive": unpackArchive, "deb": unpackDeb, "go install": goInstall} {
		t.Run(name, func(t *testing.T) {
			installer := newLearner(t, "kind")
			dir := filepath.Join(installer.dir, "opt")
			installer.must(os.Chmod(installer.dir, 0o755))
			installer.must(os.Mkdir(dir, 0o755))
			program := install(installer, dir)
			for _, cluster := range []string{"embedded", "kind"} {
				l := newLearner(t, cluster)
				l.program = program
				t.Log(l.run(0, "version"))
				output := l.run(0, "start", "stuck-namespace", "--variant", "configmap-finalizer")
				if compiled := strings.Contains(output, "Compiling the course app"); compiled != (name == "go install" && cluster == "kind") {
					t.Errorf("on %s, the course app was compiled: %v", cluster, compiled)
				}
				l.run(1, "check")
				l.kubectl(`-n legacy patch configmap ledger -p {"metadata":{"finalizers":null}}`)
				l.run(0, "check")
				l.run(0, "stop")
			}
		})
	}
}

func distFile(l learner, pattern string) string {
	files, _ := filepath.Glob(filepath.Join("../dist", pattern))
	if len(files) != 1 {
		l.t.Fatalf("dist has %d of %s; run `make test-install`", len(files), pattern)
	}
	return files[0]
}

func unpackArchive(l learner, dir string) string {
	l.runProgram("", "tar", "-xzf", distFile(l, "*.tar.gz"), "-C", dir)
	return filepath.Join(dir, "podschool", "podschool")
}

func unpackDeb(l learner, dir string) string {
	if _, err := exec.LookPath("dpkg-deb"); err != nil {
		l.t.Skip("dpkg-deb is not installed")
	}
	l.runProgram("", "dpkg-deb", "--extract", distFile(l, "*.deb"), dir)
	return filepath.Join(dir, "usr", "bin", "podschool")
}

// goInstall takes the module at this checkout's commit, and all others from the module cache.
func goInstall(l learner, dir string) string {
	ask := func(args ...string) string { return strings.TrimSpace(l.runProgram("", args...)) }
	l.runProgram("", "env", "-C", dir, "GOBIN="+dir, "GOPRIVATE="+module, "GOSUMDB=off", "GOPROXY=file://"+ask("go", "env", "GOMODCACHE")+"/cache/download",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+ask("git", "rev-parse", "--show-toplevel")+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module,
		"go", "install", module+"/cmd/podschool@"+ask("git", "rev-parse", "HEAD"))
	return filepath.Join(dir, "podschool")
}
