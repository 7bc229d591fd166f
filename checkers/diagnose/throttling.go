package diagnose

import (
	"context"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/probe"
)

var cpuThrottled = Define(Mechanism{
	ID:      "cpu-throttled",
	Gist:    "a container that waits at its CPU limit",
	Section: "observability/cpu-throttling",
	Why:     "A CPU limit is a quota for each period of 100 ms. A container that has used it waits for the next period, even on an idle node. No event or restart shows that, and its average usage can look low.",
})

// cpuStatFiles are where a container finds its counters, under cgroup v2 and under v1.
var cpuStatFiles = [][]string{
	{"/sys/fs/cgroup/cpu.stat"},
	{"/sys/fs/cgroup/cpu/cpu.stat", "/sys/fs/cgroup/cpuacct/cpuacct.usage"},
}

// A cpuStat holds the counters of a cgroup, which run from the container's start.
type cpuStat struct {
	periods, throttledPeriods int64
	usage, throttled          time.Duration
}

func parseCPUStat(text string) cpuStat {
	values := map[string]int64{}
	for line := range strings.Lines(text) {
		name, value, named := strings.Cut(strings.TrimSpace(line), " ")
		if !named {
			name, value = "cpuacct.usage", name // That file has only its number.
		}
		values[name], _ = strconv.ParseInt(value, 10, 64) // What is no number counts as 0.
	}
	return cpuStat{
		periods:          values["nr_periods"],
		throttledPeriods: values["nr_throttled"],
		usage:            time.Duration(values["usage_usec"])*time.Microsecond + time.Duration(values["cpuacct.usage"]),
		throttled:        time.Duration(values["throttled_usec"])*time.Microsecond + time.Duration(values["throttled_time"]),
	}
}

// isHeldBackBy is true of a container that has mostly waited. Some throttling is normal under any limit.
func (s cpuStat) isHeldBackBy(limitMilli int64) bool {
	const fewPeriods = 10
	if s.throttledPeriods < fewPeriods || 2*s.throttledPeriods < s.periods || s.throttled < s.usage {
		return false
	}
	// The counters outlast a resize. Usage far below the present quota was throttled by an earlier one.
	quota := time.Duration(limitMilli) * 100 * time.Microsecond
	return 3*s.usage >= time.Duration(s.throttledPeriods)*quota
}

// throttling reads the counters of each container that has a CPU limit. An image without cat shows nothing.
func (d *Diagnoser) throttling(pod *corev1.Pod) []Cause {
	const readLimit = 10 * time.Second
	ctx, cancel := context.WithTimeout(d.Ctx, readLimit)
	defer cancel()
	for _, c := range pod.Spec.Containers {
		limit := c.Resources.Limits.Cpu()
		if limit.IsZero() {
			continue
		}
		stat, file := d.readCPUStat(ctx, pod, c.Name)
		if !stat.isHeldBackBy(limit.MilliValue()) {
			continue
		}
		return cpuThrottled.Found(Kubectl(pod.Namespace, "exec", pod.Name, "-c", c.Name, "--", "cat", file),
			"container %s of Pod %s/%s has the CPU limit %s, and was throttled in %d of %d periods since it started",
			c.Name, pod.Namespace, pod.Name, limit, stat.throttledPeriods, stat.periods)
	}
	return nil
}

// readCPUStat also returns the file that shows the throttling. The counters are zero if they cannot be read.
func (d *Diagnoser) readCPUStat(ctx context.Context, pod *corev1.Pod, container string) (cpuStat, string) {
	for _, files := range cpuStatFiles {
		output, err := probe.ExecOn(d.Cluster)(ctx, pod.Namespace, pod.Name, container, append([]string{"cat"}, files...)...)
		if err == nil {
			return parseCPUStat(string(output)), files[0]
		}
	}
	return cpuStat{}, ""
}
