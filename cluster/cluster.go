// Package cluster says what a lab needs of a Kubernetes cluster.
package cluster

import (
	"context"
	"io"
	"path/filepath"
)

// A Provider makes clusters of one kind. A cluster outlives the process that
// made it, so it is known by its folder, and any later process can take over.
type Provider interface {
	// Name is the value of --cluster that picks this provider.
	Name() string
	// Examine says in a line what this machine offers, or why it cannot run a cluster. It changes nothing.
	Examine(ctx context.Context) (string, error)
	// Prepare fetches what Create needs, or says why this machine cannot run it.
	Prepare(ctx context.Context, progress func(step string)) error
	// Create returns once the nodes are Ready and both kubeconfigs are written.
	// After an error or a cancellation, the caller must call Delete.
	Create(ctx context.Context, spec Spec) error
	// Exists reports whether there is still a cluster that runs or could run again.
	Exists(ctx context.Context, dir string) (bool, error)
	// AuditLog opens the API server's audit log, one JSON event a line.
	AuditLog(ctx context.Context, dir string) (io.ReadCloser, error)
	// StopNode cuts a worker's power. It does nothing to one that is stopped.
	StopNode(ctx context.Context, dir, node string) error
	// StartNode boots a stopped worker, and does not wait until it is Ready.
	StartNode(ctx context.Context, dir, node string) error
	// Delete removes the cluster and its folder, in whatever state they are.
	Delete(ctx context.Context, dir string) error
}

// Spec describes a cluster to create.
type Spec struct {
	Dir      string // absolute, and private to this cluster
	Workers  int
	Metrics  bool // the metrics API is needed; a provider may serve it anyway
	Progress func(step string)
}

// Kubeconfig is the path of the learner's kubeconfig for the cluster in dir.
func Kubeconfig(dir string) string { return filepath.Join(dir, "kubeconfig") }

// GraderKubeconfig is the path of the kubeconfig that sets labs up and grades them.
func GraderKubeconfig(dir string) string { return filepath.Join(dir, "grader.kubeconfig") }
