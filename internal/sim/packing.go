package sim

import (
	"cmp"
	"slices"
)

// A size is CPU in millicores and memory in MiB.
type size struct{ cpu, memory int }

func (s size) plus(other size) size   { return size{s.cpu + other.cpu, s.memory + other.memory} }
func (s size) minus(other size) size  { return size{s.cpu - other.cpu, s.memory - other.memory} }
func (s size) contains(pod size) bool { return pod.cpu <= s.cpu && pod.memory <= s.memory }

type workload struct {
	name     string
	replicas int
	request  size
}

type strategy string

const (
	binpack strategy = "binpack" // the largest pod first, into the tightest node that fits
	spread  strategy = "spread"  // in listed order, into the emptiest
)

// board is a set of identical nodes, and the workloads to place on them.
type board struct {
	strategy  strategy
	nodes     int
	capacity  size // of each
	cordoned  int  // a node, counted from 1; 0 for none
	workloads []workload
}

// A placement lists a workload once for each of its pods.
type placement struct {
	nodes   []node
	pending []workload
}

type node struct {
	cordoned bool
	pods     []workload
	free     size
	stranded bool // no pod can use its free capacity
}

func (n node) fits(pod workload) bool { return !n.cordoned && n.free.contains(pod.request) }

// weight adds a size's fractions of a node's CPU and memory. It is scaled to integers, so that ties are exact.
func (b board) weight(s size) int { return s.cpu*b.capacity.memory + s.memory*b.capacity.cpu }

// place places every pod, starting from empty nodes.
func (b board) place() placement {
	var p placement
	for i := range b.nodes {
		p.nodes = append(p.nodes, node{cordoned: i+1 == b.cordoned, free: b.capacity})
	}
	var queue []workload
	for _, w := range b.workloads {
		queue = append(queue, slices.Repeat([]workload{w}, w.replicas)...)
	}
	if b.strategy == binpack {
		slices.SortStableFunc(queue, func(x, y workload) int {
			return cmp.Compare(b.weight(y.request), b.weight(x.request))
		})
	}
	for _, pod := range queue {
		if n := b.choose(p.nodes, pod); n != nil {
			n.pods = append(n.pods, pod)
			n.free = n.free.minus(pod.request)
		} else {
			p.pending = append(p.pending, pod)
		}
	}
	// A node is stranded if no Pending pod fits on it or, with none Pending, no further pod of any workload.
	candidates := p.pending
	if len(candidates) == 0 {
		candidates = b.workloads
	}
	for i, n := range p.nodes {
		p.nodes[i].stranded = !n.cordoned && !slices.ContainsFunc(candidates, n.fits)
	}
	return p
}

// choose returns the best node for a pod, or nil if it fits nowhere. The first node wins a tie.
func (b board) choose(nodes []node, pod workload) *node {
	var best *node
	for i, n := range nodes {
		if n.fits(pod) && (best == nil || b.prefers(n, *best)) {
			best = &nodes[i]
		}
	}
	return best
}

func (b board) prefers(n, other node) bool {
	if b.strategy == binpack {
		return b.weight(n.free) < b.weight(other.free)
	}
	return b.weight(n.free) > b.weight(other.free)
}

func (p placement) stranded() size {
	var total size
	for _, n := range p.nodes {
		if n.stranded {
			total = total.plus(n.free)
		}
	}
	return total
}
