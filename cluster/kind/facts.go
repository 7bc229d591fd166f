package kind

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/podschool/podschool/cluster/internal/inotify"
	"github.com/podschool/podschool/internal/await"
)

// facts is what is known about a working engine and its machine. Its problems method evaluates them.
type facts struct {
	machine
	engine    engine
	inotify   inotify.Limits
	image     string
	hasImage  bool
	imageArch string
	platform  string // DOCKER_DEFAULT_PLATFORM
	// kind hands these to the nodes.
	httpProxy, httpsProxy string
}

// gatherFacts collects the facts. Its error is always a problem.
func (p provider) gatherFacts(ctx context.Context) (facts, error) {
	e, m, err := findEngine(ctx)
	if err != nil {
		return facts{}, err
	}
	f := facts{
		machine:    m,
		engine:     e,
		platform:   os.Getenv("DOCKER_DEFAULT_PLATFORM"),
		httpProxy:  cmp.Or(os.Getenv("HTTP_PROXY"), os.Getenv("http_proxy")),
		httpsProxy: cmp.Or(os.Getenv("HTTPS_PROXY"), os.Getenv("https_proxy")),
	}
	f.image, f.imageArch, err = e.locate(ctx, p.NodeImage)
	if errors.Is(err, errNoResponse) {
		return facts{}, e.unresponsive(err)
	}
	f.hasImage = err == nil
	measured := f.measureLocally()
	if !measured && f.hasImage {
		f.measureInContainer(ctx)
	}
	return f, nil
}

// measureLocally reads the inotify limits and the free disk space directly, if the engine runs on this kernel. It reports
// whether it got both.
func (f *facts) measureLocally() bool {
	kernel, err := os.ReadFile("/proc/sys/kernel/osrelease")
	if err != nil || strings.TrimSpace(string(kernel)) != f.kernel {
		return false
	}
	f.inotify = inotify.Read()
	var disk syscall.Statfs_t
	if err := syscall.Statfs(f.storage, &disk); err != nil {
		return false
	}
	f.freeDisk = new(int64(disk.Bavail) * int64(disk.Bsize)) //nolint:unconvert // Its type differs between systems.
	return true
}

// measureInContainer reads the same values from a container, for an engine in a VM. On failure they stay unknown.
func (f *facts) measureInContainer(ctx context.Context) {
	ctx, cancel := await.Within(ctx, responseTimeout)
	defer cancel()
	const script = "cat " + inotify.InstancesFile + " " + inotify.WatchesFile + "; stat -f -c '%a %S' /"
	out, _ := f.engine.run(ctx, "run", "--rm", "--pull=never", "--network=none", "--entrypoint=sh", f.image, "-c", script)
	var limits inotify.Limits
	var blocks, blockSize int64
	if _, err := fmt.Sscan(string(out), &limits.Instances, &limits.Watches, &blocks, &blockSize); err == nil {
		f.inotify = limits
		f.freeDisk = new(blocks * blockSize)
	}
}
