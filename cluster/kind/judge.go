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
	leastMemory   = 1.75 * gib
	advisedMemory = 3.5 * gib
	leastDisk     = 1 * gib
	advisedDisk   = 5 * gib

	memoryRemedy = "give the engine 4 GiB or more, in Docker Desktop's settings or with `podman machine set --memory 4096`"
	diskRemedy   = "free 5 GiB: `docker system df` or `podman system df` shows what takes the room; or enlarge the VM's disk"
)

func (f facts) summary() cluster.Finding {
	image := "the first start downloads the node image"
	if f.imageHere {
		image = "the node image is here"
	}
	return cluster.Finding{Detail: fmt.Sprintf("%s answers, with %d CPUs and %s; %s", f.engine, f.cpus, size(f.memory), image)}
}

// problems lists what is wrong, from the likeliest cause of a failed start to the least likely.
func (f facts) problems() []cluster.Finding {
	var blockers, warnings []cluster.Finding
	note := func(found, blocks bool, detail, remedy string) {
		finding := cluster.Finding{Detail: detail, Remedy: remedy, Blocks: blocks}
		if found && blocks {
			blockers = append(blockers, finding)
		} else if found {
			warnings = append(warnings, finding)
		}
	}
	const blocks, warns = true, false
	removeImage := fmt.Sprintf("run `%s rmi %s`", f.engine, f.image)
	wsl := strings.Contains(strings.ToLower(f.kernel), "microsoft")

	note(f.forcesOtherPlatform(), blocks,
		fmt.Sprintf("DOCKER_DEFAULT_PLATFORM forces %s on an %s machine", f.platform, f.arch),
		"unset it and, if the node image is here, "+removeImage)
	note(f.imageArch != "" && f.imageArch != f.arch, blocks,
		fmt.Sprintf("the node image is for %s, and the machine is %s", f.imageArch, f.arch), removeImage)
	note(f.rootless && !f.cgroupV1 && f.undelegated, blocks,
		fmt.Sprintf("rootless %s lacks the cpu, memory or pids controller", f.engine),
		"set Delegate=yes for user@.service, log in again, and run podschool under `systemd-run --scope --user -p Delegate=yes`")
	note(f.memory < advisedMemory, f.memory < leastMemory,
		fmt.Sprintf("%s has too little memory: %s", f.engine, size(f.memory)), memoryRemedy)
	if f.freeDisk != nil {
		note(*f.freeDisk < advisedDisk, *f.freeDisk < leastDisk,
			fmt.Sprintf("%s has too little disk: %s free", f.engine, size(*f.freeDisk)), diskRemedy)
	}
	note(f.cgroupV1 && wsl, f.rootless, "WSL2 mixes cgroup v1 and v2, on which nodes may not boot",
		"set `kernelCommandLine = cgroup_no_v1=all` under [wsl2] in .wslconfig, and run `wsl --shutdown`")
	warnings = slices.Concat(warnings, f.inotify.ForKind(), f.proxyProblems())
	const bootWithV2 = "boot with `systemd.unified_cgroup_hierarchy=1`, for cgroup v2"
	note(f.cgroupV1 && !wsl && f.rootless, blocks, fmt.Sprintf("rootless %s cannot run nodes on cgroup v1", f.engine), bootWithV2)
	note(f.cgroupV1 && !wsl && !f.rootless, warns, "the machine has cgroup v1, which Kubernetes has deprecated; labs allow it", bootWithV2)
	return append(blockers, warnings...)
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

func size(bytes int64) string { return fmt.Sprintf("%.1f GiB", float64(bytes)/gib) }
