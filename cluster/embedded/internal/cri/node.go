package cri

import "time"

// PowerOff ends every container as a crash of the node does, and takes the node off the network.
func (r *Runtime) PowerOff() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Host.Remove()
	for _, c := range r.containers {
		c.exit(exitUnknown, "Unknown")
	}
	for id := range r.sandboxes {
		r.stopSandbox(id)
	}
}

// PowerOn readies the node for a new kubelet.
func (r *Runtime) PowerOn() { r.Host.Restore() }

// Usage is what one running container has used.
type Usage struct {
	ID, Namespace, Pod, Container string
	CPU                           time.Duration // since it started
	MemoryBytes                   int64
}

// Usage lists the running containers.
func (r *Runtime) Usage() (all []Usage) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.containers {
		if pod := c.sandbox.config.Metadata; c.isRunning() {
			cpu, memory := c.box.Usage()
			all = append(all, Usage{c.id, pod.Namespace, pod.Name, c.config.Metadata.Name, cpu, memory})
		}
	}
	return all
}
