// Package kind makes lab clusters with kind, on Docker or Podman.
package kind

import (
	"archive/tar"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"sigs.k8s.io/kind/pkg/apis/config/defaults"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

const (
	auditLogLimit = time.Minute
	rebootTimeout = 3 * time.Minute
	// brokenAPILimit is how long a reboot waits for an API server that may have been broken on purpose.
	brokenAPILimit = time.Minute
)

// Options configure the provider.
type Options struct {
	NodeImage string // empty for the image that the kind library pins
	CacheDir  string // keeps the course app, if it has to be compiled
	// NoDownload makes Prepare fail with MissingImage where it would download the node image.
	NoDownload bool
}

type provider struct{ Options }

// New returns the provider of kind clusters.
func New(options Options) cluster.Provider { return newProvider(options) }

func newProvider(options Options) provider {
	options.NodeImage = cmp.Or(options.NodeImage, defaults.Image)
	return provider{options}
}

func (provider) Name() string { return "kind" }

// Exists reports whether the control plane's container is running. Workers do not count, since a lab may stop one.
func (provider) Exists(ctx context.Context, dir string) (bool, error) {
	engine, err := engineOf(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	runs, err := engine.controlPlaneRuns(ctx, clusterName(dir))
	if err != nil || !runs {
		return false, err
	}
	// A cluster on another machine outlives a restart of this one, and its tunnel does not.
	return true, ensureTunnel(dir)
}

func (provider) AuditLog(ctx context.Context, dir string, offset int64) (io.ReadCloser, error) {
	engine, err := engineOf(dir)
	if err != nil {
		return nil, err
	}
	ctx, cancel := await.Within(ctx, auditLogLimit)
	defer cancel()
	log, err := engine.run(ctx, "exec", controlPlaneContainer(dir), "tail", fmt.Sprintf("--bytes=+%d", offset+1), auditLog)
	if err != nil {
		return nil, fmt.Errorf("reading the audit log: %w", err)
	}
	return io.NopCloser(bytes.NewReader(log)), nil
}

func (provider) CAKey(ctx context.Context, dir string) ([]byte, error) {
	engine, err := engineOf(dir)
	if err != nil {
		return nil, err
	}
	ctx, cancel := await.Within(ctx, responseTimeout)
	defer cancel()
	return engine.run(ctx, "exec", controlPlaneContainer(dir), "cat", "/etc/kubernetes/pki/ca.key")
}

// LastWrite has the engine copy etcd's file, which works on a container that is stopped.
func (provider) LastWrite(ctx context.Context, dir string) (time.Time, error) {
	engine, err := engineOf(dir)
	if err != nil {
		return time.Time{}, err
	}
	ctx, cancel := await.Within(ctx, auditLogLimit)
	defer cancel()
	archive, err := engine.run(ctx, "cp", controlPlaneContainer(dir)+":/var/lib/etcd/member/snap/db", "-")
	if err != nil {
		return time.Time{}, err
	}
	header, err := tar.NewReader(bytes.NewReader(archive)).Next()
	if err != nil {
		return time.Time{}, err
	}
	return header.ModTime, nil
}

func (provider) Delete(ctx context.Context, dir string) error {
	engine, err := engineOf(dir)
	if err == nil && engine != "" { // A full disk leaves the file empty, and no container.
		if _, err := exec.LookPath(string(engine)); err != nil {
			return fmt.Errorf("%s is not on the PATH (if it is uninstalled, delete %s)", engine, dir)
		}
		err = engine.removeNodes(ctx, clusterName(dir))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	stopTunnel(ctx, dir)
	return os.RemoveAll(dir)
}

// clusterName derives a name from the folder, so that two homes on one engine never collide.
func clusterName(dir string) string {
	sum := sha256.Sum256([]byte(dir))
	return fmt.Sprintf("podschool-%x", sum[:5])
}

func controlPlaneContainer(dir string) string {
	return containerName(clusterName(dir), blueprint.ControlPlane)
}

// engineFile records which engine a cluster uses. It is written before the first container is created, so that Delete
// can clean up.
func engineFile(dir string) string { return filepath.Join(dir, "engine") }

func engineOf(dir string) (engine, error) {
	name, err := os.ReadFile(engineFile(dir))
	return engine(name), err
}
