package proof

import (
	"context"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/shirou/gopsutil/v4/cpu"
	"github.com/shirou/gopsutil/v4/mem"

	"github.com/podschool/podschool/cluster"
)

const (
	// maxClusters keeps them within the 128 inotify instances that Linux usually gives a user.
	maxClusters = 12
	// clustersPerCore bounds what they can ask of the CPU, should they all wake up at once.
	clustersPerCore = 5
	// clusterMemory is what an embedded cluster with workers takes, and some to spare.
	clusterMemory = 1 << 30
	// busyPercent is the use of the CPU above which no further cluster starts.
	busyPercent = 90
)

// limits say how many clusters run at once.
type limits struct {
	least    int // however busy the machine is
	most     int
	starting int // A cluster takes most of its CPU as it starts.
}

func limitsFor(provider string, jobs int) limits {
	cores := runtime.GOMAXPROCS(0)
	l := limits{least: min(cores, 4), most: min(clustersPerCore*cores, maxClusters), starting: cores}
	if provider == "kind" { // kubeadm gives up on a busy machine.
		l.most = l.least
		l.starting = max(1, cores/2)
	}
	// A container sees its host's free memory, and not its own limit.
	if text, err := os.ReadFile("/sys/fs/cgroup/memory.max"); err == nil {
		if bytes, err := strconv.Atoi(strings.TrimSpace(string(text))); err == nil {
			l.most = max(l.least, min(l.most, bytes/clusterMemory-1))
		}
	}
	if jobs > 0 {
		l.least = jobs
		l.most = jobs
	}
	return l
}

// hasCapacity reports on the CPU since its last call, and on the memory now. It is false if they cannot be measured.
func hasCapacity() bool {
	busy, err := cpu.Percent(0, false)
	if err != nil || len(busy) == 0 {
		return false
	}
	memory, err := mem.VirtualMemory()
	return err == nil && busy[0] < busyPercent && memory.Available > 2*clusterMemory
}

// A countingProvider knows how many of its clusters are starting.
type countingProvider struct {
	cluster.Provider
	starting atomic.Int32
}

func (p *countingProvider) Create(ctx context.Context, spec cluster.Spec) error {
	p.starting.Add(1)
	defer p.starting.Add(-1)
	return p.Provider.Create(ctx, spec)
}
