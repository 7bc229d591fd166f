package kind

import (
	"context"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/podschool/podschool"
	"github.com/podschool/podschool/internal/await"
)

const compileTimeout = 5 * time.Minute

// courseApp returns the path of a static Linux build of the course app: the one
// beside this program, as `make build` leaves it, or one compiled into the cache.
func (p provider) courseApp(ctx context.Context, arch string, progress func(string)) (string, error) {
	app, found := p.builtApp(arch)
	if found {
		return app, nil
	}
	progress("Compiling the course app, once")
	ctx, cancel := await.Within(ctx, compileTimeout)
	defer cancel()
	err := compileApp(ctx, app, arch)
	switch {
	case err == nil:
		return app, nil
	case ctx.Err() != nil:
		return "", fmt.Errorf("compiling the course app: %w", context.Cause(ctx))
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("there is no labapp beside podschool, and compiling one needs Go: %w", err)
	default:
		return "", fmt.Errorf("there is no labapp beside podschool, and compiling one failed: %w", err)
	}
}

// builtApp returns the path of the course app. If it is not built yet, that is the path to build it at.
func (p provider) builtApp(arch string) (path string, found bool) {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self) // On macOS it may be a link from a folder of the PATH.
	}
	if beside := filepath.Join(filepath.Dir(self), "labapp"); err == nil && runsOnNodes(beside, arch) {
		return beside, true
	}
	cached := filepath.Join(p.CacheDir, fmt.Sprintf("labapp-%s-%x", arch, sourceHash()))
	return cached, runsOnNodes(cached, arch)
}

// runsOnNodes reports whether a program is a static Linux build for arch.
func runsOnNodes(program, arch string) bool {
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return false
	}
	has := func(key, value string) bool {
		return slices.Contains(info.Settings, debug.BuildSetting{Key: key, Value: value})
	}
	return has("GOOS", "linux") && has("GOARCH", arch) && has("CGO_ENABLED", "0")
}

func sourceHash() []byte {
	hash := sha256.New()
	// Reading an embedded file cannot fail, and a folder reads as nothing.
	_ = fs.WalkDir(podschool.AppSource, ".", func(path string, _ fs.DirEntry, _ error) error {
		code, _ := podschool.AppSource.ReadFile(path)
		hash.Write(code)
		return nil
	})
	return hash.Sum(nil)[:6]
}

func compileApp(ctx context.Context, target, arch string) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	module, err := os.MkdirTemp(filepath.Dir(target), "labapp-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(module)
	if err := os.CopyFS(module, podschool.AppSource); err != nil {
		return err
	}
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", "app", "./cmd/labapp")
	build.Dir = module
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH="+arch, "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=")
	out, err := build.CombinedOutput()
	if err != nil && len(out) > 0 {
		return fmt.Errorf("%s\n%s", reasonLine(string(out)), out)
	}
	if err != nil {
		return err
	}
	return os.Rename(filepath.Join(module, "app"), target)
}
