// Package embedded runs a lab cluster from the Kubernetes components linked into this program.
//
// A supervisor process holds etcd, the container runtime and the pod network. The
// API server, controller manager, scheduler and each kubelet are its children,
// because each assumes that it has a process's globals to itself.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"syscall"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/embedded/internal/addons"
	"github.com/podschool/podschool/cluster/internal/inotify"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/kubeversion"
	"github.com/podschool/podschool/internal/nodeguard"
)

const (
	createTimeout = 3 * time.Minute
	deleteTimeout = 30 * time.Second
)

var errStopped = errors.New("the cluster stopped")

type provider struct{}

// New returns the provider of embedded clusters. The program must call Main first thing.
func New() cluster.Provider { return provider{} }

func (provider) Name() string { return "embedded" }

func (provider) Examine(context.Context) []cluster.Finding {
	linked := cluster.Finding{Detail: "Kubernetes " + kubeversion.Version + " is linked in"}
	return append([]cluster.Finding{linked}, inotify.Read().ForEmbedded(inotify.InUse())...)
}

func (provider) Prepare(context.Context, func(string)) error { return nil }

func (provider) Create(ctx context.Context, spec cluster.Spec) error {
	ctx, cancel := await.Within(ctx, createTimeout)
	defer cancel()
	spec.Progress("Starting the control plane")
	dir := clusterDir(spec.Dir)
	if err := dir.create(); err != nil {
		return err
	}
	if spec.Guarded {
		for name, content := range nodeguard.AuthorizationFiles(spec.Dir) {
			if err := os.WriteFile(dir.path(name), content, 0o600); err != nil {
				return err
			}
		}
	}
	if err := writeCRDs(dir, spec.CRDs); err != nil {
		return err
	}
	port, address, err := openAPIPort(anyPort)
	if err != nil {
		return err
	}
	defer port.Close()
	if err := writeCredentials(dir, "https://"+address, spec.Workers); err != nil {
		return err
	}
	if err := os.WriteFile(dir.path(addressFile), []byte(address), 0o600); err != nil {
		return err
	}
	ctx, err = launchSupervisor(ctx, dir, spec.Workers, firstBoot, port)
	if err != nil {
		return err
	}
	if err := blueprint.Finish(ctx, spec); err != nil {
		return err
	}
	spec.Progress("Waiting for the cluster's DNS")
	client, _, err := blueprint.Connect(cluster.GraderKubeconfig(spec.Dir))
	if err != nil {
		return err
	}
	return await.Promptly(ctx, func() error { return addons.Ready(ctx, client) })
}

// launchSupervisor returns a context that also ends when the cluster does, with errStopped.
func launchSupervisor(ctx context.Context, dir clusterDir, workers int, boot string, port *os.File) (context.Context, error) {
	alive, err := dir.lockAlive()
	if err != nil {
		return nil, err
	}
	defer alive.Close()
	supervisor, err := launch(dir, supervisorName, []string{strconv.Itoa(workers), boot}, nil, alive, port)
	if err != nil {
		return nil, err
	}
	ctx, abort := context.WithCancelCause(ctx)
	go func() {
		_ = supervisor.Wait() // Its log says more than its exit code.
		abort(fmt.Errorf("%w: %s", errStopped, dir.lastLogLine(supervisorName)))
	}()
	return ctx, nil
}

func (provider) Exists(_ context.Context, dir string) (bool, error) { return clusterDir(dir).isAlive() }

func (provider) AuditLog(_ context.Context, dir string, offset int64) (io.ReadCloser, error) {
	file, err := os.Open(clusterDir(dir).path(auditLog))
	if err != nil {
		return nil, err
	}
	if _, err := file.Seek(offset, io.SeekStart); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (provider) CAKey(_ context.Context, dir string) ([]byte, error) {
	return os.ReadFile(keyPath(clusterDir(dir), clusterCA))
}

func (provider) LastWrite(_ context.Context, dir string) (time.Time, error) {
	info, err := os.Stat(clusterDir(dir).path(etcdDir, "member", "snap", "db"))
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}

func (provider) Delete(ctx context.Context, path string) error {
	dir := clusterDir(path)
	if err := halt(ctx, dir); err != nil {
		return err
	}
	return dir.remove()
}

// halt ends the cluster's processes, in a way that does not look like a crash.
func halt(ctx context.Context, dir clusterDir) error {
	ctx, cancel := await.Within(ctx, deleteTimeout)
	defer cancel()
	if err := await.Success(ctx, func() error { return kill(dir) }); err != nil {
		return err
	}
	_ = os.Remove(dir.path(groupFile)) // A cluster that never ran has none.
	return nil
}

// kill returns nil once no process of the cluster is left. While one lives, the
// number of its process group cannot be reused, so the signal hits nothing else.
func kill(dir clusterDir) error {
	alive, err := dir.isAlive()
	if !alive {
		return err
	}
	recorded, err := os.ReadFile(dir.path(groupFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	group, _ := strconv.Atoi(string(recorded)) // It is 0 until the supervisor has written it.
	if group > 1 {
		_ = syscall.Kill(-group, syscall.SIGKILL) // The next call tells whether it worked.
	}
	return errors.New("the cluster's processes are still running")
}
