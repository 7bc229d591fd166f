// Package inotify reads the kernel's limits on watching files. Every kubelet uses some of them.
package inotify

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"github.com/podschool/podschool/cluster"
)

// The files that hold the limits.
const (
	InstancesFile = "/proc/sys/fs/inotify/max_user_instances"
	WatchesFile   = "/proc/sys/fs/inotify/max_user_watches"
)

const (
	advisedInstances = 512
	advisedWatches   = 524288
	perEmbedded      = 8 // instances, roughly
)

// Remedy raises the limits to what kind advises.
var Remedy = raise(advisedInstances, advisedWatches)

// Limits are the kernel's limits for each user. They are zero if unknown.
type Limits struct{ Instances, Watches int }

// Read returns this machine's limits.
func Read() Limits {
	return Limits{Instances: readNumber(InstancesFile), Watches: readNumber(WatchesFile)}
}

func readNumber(file string) int {
	var number int
	// Only Linux has the file.
	text, _ := os.ReadFile(file)
	_, _ = fmt.Sscan(string(text), &number)
	return number
}

// InUse counts the instances that this user's processes hold.
func InUse() int {
	var instances int
	descriptors, _ := filepath.Glob("/proc/[0-9]*/fd/*") // The pattern is sound.
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); target != "anon_inode:inotify" {
			continue
		}
		link, err := os.Lstat(descriptor)
		if err == nil && int(link.Sys().(*syscall.Stat_t).Uid) == os.Getuid() {
			instances++
		}
	}
	return instances
}

// ForKind warns of limits that a kind cluster may exhaust.
func (l Limits) ForKind() []cluster.Finding {
	if l.Instances == 0 || l.Instances >= advisedInstances && l.Watches >= advisedWatches {
		return nil
	}
	return []cluster.Finding{{
		Detail: fmt.Sprintf("inotify allows %d instances and %d watches, which three workers may exhaust", l.Instances, l.Watches),
		Remedy: "where the engine runs: " + raise(max(l.Instances, advisedInstances), max(l.Watches, advisedWatches)),
	}}
}

// ForEmbedded warns if too few instances are free for two embedded clusters: a lab's, and one for `verify`.
func (l Limits) ForEmbedded(inUse int) []cluster.Finding {
	if l.Instances == 0 || l.Instances-inUse >= 2*perEmbedded {
		return nil
	}
	return []cluster.Finding{{
		Detail: fmt.Sprintf("%d of %d inotify instances are in use, and a cluster takes about %d", inUse, l.Instances, perEmbedded),
		Remedy: raise(max(2*l.Instances, advisedInstances), max(l.Watches, advisedWatches)),
	}}
}

func raise(instances, watches int) string {
	return fmt.Sprintf("`sudo sysctl fs.inotify.max_user_instances=%d fs.inotify.max_user_watches=%d`", instances, watches)
}
