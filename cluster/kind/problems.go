package kind

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/podschool/podschool/cluster"
)

const (
	gib = 1 << 30

	// A VM reports less than it was given, so these stand for 2 and 4 GiB.
	minMemory     = 1.75 * gib
	advisedMemory = 3.5 * gib
	minDisk       = 1 * gib
	advisedDisk   = 5 * gib

	memoryRemedy = "give the engine 4 GiB or more, in Docker Desktop's settings or with `podman machine set --memory 4096`"
	diskRemedy   = "free 5 GiB: `docker system df` or `podman system df` shows what takes the room; or enlarge the VM's disk"
)

func (f facts) summary() cluster.Finding {
	image := "the first start downloads the node image"
	if f.hasImage {
		image = "the node image is here"
	}
	return cluster.Finding{Detail: fmt.Sprintf("%s answers, with %d CPUs and %s; %s", f.engine, f.cpus, formatGiB(f.memory), image)}
}

// problems lists what is wrong, from the likeliest cause of a failed start to the least likely.
func (f facts) problems() []cluster.Finding {
	all := slices.Concat(
		f.platformProblems(),
		f.resourceProblems(),
		f.wslProblems(),
		f.inotify.ForKind(),
		f.proxyProblems(),
		f.cgroupV1Problems(),
	)
	var blockers, warnings []cluster.Finding
	for _, finding := range all {
		if finding.Blocks {
			blockers = append(blockers, finding)
		} else {
			warnings = append(warnings, finding)
		}
	}
	return append(blockers, warnings...)
}

func (f facts) platformProblems() []cluster.Finding {
	var found []cluster.Finding
	removeImage := fmt.Sprintf("run `%s rmi %s`", f.engine, f.image)
	if f.forcesOtherPlatform() {
		found = append(found, cluster.Finding{
			Detail: fmt.Sprintf("DOCKER_DEFAULT_PLATFORM forces %s on an %s machine", f.platform, f.arch),
			Remedy: "unset it and, if the node image is here, " + removeImage,
			Blocks: true,
		})
	}
	if f.imageArch != "" && f.imageArch != f.arch {
		found = append(found, cluster.Finding{
			Detail: fmt.Sprintf("the node image is for %s, and the machine is %s", f.imageArch, f.arch),
			Remedy: removeImage,
			Blocks: true,
		})
	}
	return found
}

func (f facts) resourceProblems() []cluster.Finding {
	var found []cluster.Finding
	if f.rootless && !f.cgroupV1 && f.undelegated {
		found = append(found, cluster.Finding{
			Detail: fmt.Sprintf("rootless %s lacks the cpu, memory or pids controller", f.engine),
			Remedy: "set Delegate=yes for user@.service, log in again, and run podschool under `systemd-run --scope --user -p Delegate=yes`",
			Blocks: true,
		})
	}
	if f.memory < advisedMemory {
		found = append(found, cluster.Finding{
			Detail: fmt.Sprintf("%s has too little memory: %s", f.engine, formatGiB(f.memory)),
			Remedy: memoryRemedy,
			Blocks: f.memory < minMemory,
		})
	}
	if f.freeDisk != nil && *f.freeDisk < advisedDisk {
		found = append(found, cluster.Finding{
			Detail: fmt.Sprintf("%s has too little disk: %s free", f.engine, formatGiB(*f.freeDisk)),
			Remedy: diskRemedy,
			Blocks: *f.freeDisk < minDisk,
		})
	}
	return found
}

func (f facts) onWSL() bool { return strings.Contains(strings.ToLower(f.kernel), "microsoft") }

func (f facts) wslProblems() []cluster.Finding {
	if !f.cgroupV1 || !f.onWSL() {
		return nil
	}
	return []cluster.Finding{{
		Detail: "WSL2 mixes cgroup v1 and v2, on which nodes may not boot",
		Remedy: "set `kernelCommandLine = cgroup_no_v1=all` under [wsl2] in .wslconfig, and run `wsl --shutdown`",
		Blocks: f.rootless,
	}}
}

func (f facts) cgroupV1Problems() []cluster.Finding {
	if !f.cgroupV1 || f.onWSL() {
		return nil
	}
	finding := cluster.Finding{
		Detail: "the machine has cgroup v1, which Kubernetes has deprecated; labs allow it",
		Remedy: "boot with `systemd.unified_cgroup_hierarchy=1`, for cgroup v2",
	}
	if f.rootless {
		finding.Detail = fmt.Sprintf("rootless %s cannot run nodes on cgroup v1", f.engine)
		finding.Blocks = true
	}
	return []cluster.Finding{finding}
}

func (f facts) forcesOtherPlatform() bool {
	return f.engine == docker && f.platform != "" && f.platform != "linux" &&
		!slices.Contains(strings.Split(goArch.Replace(f.platform), "/"), f.arch)
}

// proxyProblems does not quote the address, which may hold a password.
func (f facts) proxyProblems() []cluster.Finding {
	if !onLoopback(f.httpProxy) && !onLoopback(f.httpsProxy) {
		return nil
	}
	return []cluster.Finding{{
		Detail: "HTTP_PROXY or HTTPS_PROXY is on loopback, which nodes cannot reach",
		Remedy: "give the proxy by an address that containers reach, such as this machine's on the network, or unset both",
	}}
}

func onLoopback(proxy string) bool {
	if !strings.Contains(proxy, "://") {
		proxy = "http://" + proxy
	}
	address, err := url.Parse(proxy)
	return err == nil && (strings.EqualFold(address.Hostname(), "localhost") || net.ParseIP(address.Hostname()).IsLoopback())
}

func formatGiB(bytes int64) string { return fmt.Sprintf("%.1f GiB", float64(bytes)/gib) }
