// Package cluster says what a lab needs of a Kubernetes cluster.
package cluster

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"time"
)

var (
	// ErrDamaged means that a cluster cannot boot again from what it stored.
	ErrDamaged = errors.New("what the cluster stored is damaged")
	// ErrNoRealNodes means that a cluster's nodes have no system that a program could run on.
	ErrNoRealNodes = errors.New("the embedded cluster's nodes are no machines, and have no shell; that takes `--cluster kind`")
	// ErrAPIServerDown means that the control plane's node has booted, and its API server does not answer.
	ErrAPIServerDown = errors.New("the API server does not answer")
)

// A Provider makes clusters of one kind. A cluster outlives the process that
// made it, so it is known by its folder, and any later process can take over.
type Provider interface {
	// Name is the value of --cluster that picks this provider.
	Name() string
	// Examine says what this machine offers, and what is wrong with it. It leaves nothing changed.
	Examine(ctx context.Context) []Finding
	// Prepare fetches what Create needs, or says in a line why this machine cannot run it.
	Prepare(ctx context.Context, progress func(step string)) error
	// Create returns once the nodes are Ready and both kubeconfigs are written.
	// After an error or a cancellation, the caller must call Delete.
	Create(ctx context.Context, spec Spec) error
	// Reboot ends whatever is left of a cluster's processes, and boots its control plane from what they stored.
	// It returns once the API server is ready, with every worker off.
	Reboot(ctx context.Context, spec Spec) error
	// Exists reports whether the cluster's control plane runs.
	Exists(ctx context.Context, dir string) (bool, error)
	// AuditLog opens the API server's audit log, one JSON event a line, at an offset in bytes.
	AuditLog(ctx context.Context, dir string, offset int64) (io.ReadCloser, error)
	// CAKey is the key of the authority that signs the cluster's client certificates, in PEM.
	CAKey(ctx context.Context, dir string) ([]byte, error)
	// LastWrite is when the cluster last stored anything. One that runs does so every few seconds, so it tells when one stopped.
	LastWrite(ctx context.Context, dir string) (time.Time, error)
	// StopNode cuts a worker's power. It does nothing to one that is stopped.
	StopNode(ctx context.Context, dir, node string) error
	// StartNode boots a stopped worker, and does not wait until it is Ready.
	StartNode(ctx context.Context, dir, node string) error
	// NodeCommand returns a command that runs a program on a node, as root, and with or without a terminal.
	NodeCommand(ctx context.Context, dir, node string, terminal bool, args ...string) (*exec.Cmd, error)
	// Delete removes the cluster and its folder, in whatever state they are.
	Delete(ctx context.Context, dir string) error
}

// A CrashReporter is a Provider whose clusters can end by themselves, and keep their logs on this machine.
type CrashReporter interface {
	// Crash returns nil for a cluster that runs, was removed, or ended with the machine.
	Crash(dir string) *Crash
}

// A Crash is the end of a cluster that nobody asked for.
type Crash struct {
	Reason  string
	Started time.Time // of the cluster, which tells one crash from another
	Logs    string    // a folder
}

// A Finding is one fact about this machine.
type Finding struct {
	Detail string
	Remedy string // empty if nothing is wrong
	Blocks bool   // no cluster can start; without it, a remedy is advice
}

// Spec describes a cluster to create.
type Spec struct {
	Dir      string // absolute, and private to this cluster
	Workers  int
	Metrics  bool     // the metrics API is needed; a provider may serve it anyway
	Images   []string // a pack's own, which only kind can run
	Guarded  bool     // it is for a pack's lab, so its API server starts with the node guard's authorizer
	CRDs     []string // manifests that the lab will apply; a provider may create them as the cluster starts
	Progress func(step string)
}

// Kubeconfig is the path of the learner's kubeconfig for the cluster in dir.
func Kubeconfig(dir string) string { return filepath.Join(dir, "kubeconfig") }

// GraderKubeconfig is the path of the kubeconfig that sets labs up and grades them.
func GraderKubeconfig(dir string) string { return filepath.Join(dir, "grader.kubeconfig") }
