// Package sandbox keeps the shell of a hosted seat apart from its cluster, its grader and its token.
// The shell has a container of its own, in the seat's pod. The two share a few files, and a socket in each direction.
package sandbox

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/helm"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/kubectl"
)

// Each container has one of these variables, which names the sandbox's folder.
const (
	SeatVariable  = "PODSCHOOL_SANDBOX"
	ShellVariable = "PODSCHOOL_IN_SANDBOX"
)

// A Sandbox is a folder of the seat's volume. The shell's container mounts only some parts of it, as the seat's manifest shows.
type Sandbox string

// OfSeat is empty, except in the container that has the cluster.
func OfSeat() Sandbox { return Sandbox(os.Getenv(SeatVariable)) }

// OfShell is empty, except in the container that has the learner's shell.
func OfShell() Sandbox { return Sandbox(os.Getenv(ShellVariable)) }

func (s Sandbox) path(name string) string { return filepath.Join(string(s), name) }

// Home is the learner's own. They can put any link there, so the seat goes in only through an os.Root.
func (s Sandbox) Home() string { return s.path("home") }

// LabDir has the shell's start-up files, and the caches of kubectl and Helm. It is the learner's too.
func (s Sandbox) LabDir() string { return s.path("lab") }

// Kubeconfig is where the shell's container mounts kubeconfigFile.
func (s Sandbox) Kubeconfig() string { return filepath.Join(s.LabDir(), "kubeconfig") }

// kubeconfigFile is mounted alone, so the learner can edit it and cannot put a link in its place. A new file would not show in the mount.
func (s Sandbox) kubeconfigFile() string { return s.path("kubeconfig") }

// charts is mounted read-only, beside Kubeconfig.
func (s Sandbox) charts() string { return s.path(helm.RepositoryDir) }

// The sockets are abstract, and so belong to the pod's network. A path could be made a link to one of the cluster's sockets.
func (s Sandbox) seatSocket() string  { return "@" + s.path("seat") }
func (s Sandbox) shellSocket() string { return "@" + s.path("shell") }

// Prepare makes what the shell's container mounts. Where a volume has the learner's files beside podschool's, it moves them to Home.
func (s Sandbox) Prepare(h home.Home) error {
	_, err := os.Stat(s.kubeconfigFile())
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := errors.Join(os.MkdirAll(s.Home(), 0o700), os.MkdirAll(s.charts(), 0o700)); err != nil {
		return err
	}
	// The image has no name for a seat's user, which bash would complain of in its prompt.
	if err := os.WriteFile(filepath.Join(s.Home(), ".bashrc"), []byte("PS1='$ '\n"), 0o600); err != nil {
		return err
	}
	volume := filepath.Dir(string(s))
	entries, err := os.ReadDir(volume)
	if err != nil {
		return err
	}
	own := []string{filepath.Join(h.StateDir, home.WorkDirs), filepath.Join(h.StateDir, home.SharedWorkDir)}
	for _, entry := range entries {
		path := filepath.Join(volume, entry.Name())
		isUnder := func(dir string) bool { return strings.HasPrefix(dir+"/", path+"/") }
		if !slices.ContainsFunc([]string{string(s), h.ConfigDir, h.DataDir, h.StateDir, h.CacheDir}, isUnder) && entry.Name() != "lost+found" {
			own = append(own, path)
		}
	}
	for _, path := range own {
		err := os.Rename(path, filepath.Join(s.Home(), filepath.Base(path)))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return os.WriteFile(s.kubeconfigFile(), nil, 0o600) // It comes last, since it shows that all is done.
}

// Share gives the shell the learner's kubeconfig and the charts of a cluster.
// The cluster's own copy becomes a link, so that the grader sees the contexts that the learner adds.
func (s Sandbox) Share(kubeconfig string) error {
	if _, err := os.Readlink(kubeconfig); err == nil {
		return nil // It is shared already.
	}
	if err := s.clear(); err != nil {
		return err
	}
	charts := filepath.Join(filepath.Dir(kubeconfig), helm.RepositoryDir)
	if _, err := os.Stat(charts); err == nil {
		if err := os.CopyFS(s.charts(), os.DirFS(charts)); err != nil {
			return err
		}
	}
	text, err := os.ReadFile(kubeconfig)
	if err != nil {
		return err
	}
	if err := os.WriteFile(s.kubeconfigFile(), text, 0o600); err != nil {
		return err
	}
	return renameio.Symlink(s.kubeconfigFile(), kubeconfig)
}

// clear removes what belongs to the last lab. The charts' folder is a mount, and so must stay.
func (s Sandbox) clear() error {
	old, err := filepath.Glob(filepath.Join(s.charts(), "*"))
	for _, path := range append(old, kubectl.CacheDir(s.Kubeconfig()), filepath.Join(s.LabDir(), helm.SettingsDir)) {
		err = errors.Join(err, os.RemoveAll(path)) // It follows no link.
	}
	return err
}
