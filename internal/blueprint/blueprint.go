// Package blueprint holds what every lab cluster has in common, whichever provider makes it.
package blueprint

import (
	_ "embed"
	"fmt"

	corev1 "k8s.io/api/core/v1"
)

const (
	// ControlPlane names the node that carries the add-ons and the grader's pods.
	ControlPlane = "control-plane"
	// MaxWorkers is the most that a lab may ask for.
	MaxWorkers = 3

	// WorkerMilliCPU and WorkerMemoryMi are what a worker offers to a lab's pods.
	WorkerMilliCPU = 1400
	WorkerMemoryMi = 1500
)

// AuditPolicy is the API server's audit policy.
//
//go:embed audit-policy.yaml
var AuditPolicy []byte

// A Node is one machine of a lab cluster.
type Node struct {
	Name   string
	Labels map[string]string
}

// Nodes lists the control plane, then the workers, each in a zone of its own.
func Nodes(workers int) []Node {
	nodes := []Node{{Name: ControlPlane}}
	for i := range workers {
		nodes = append(nodes, Node{
			Name:   fmt.Sprintf("worker-%d", i+1),
			Labels: map[string]string{corev1.LabelTopologyZone: fmt.Sprintf("zone-%c", 'a'+i)},
		})
	}
	return nodes
}
