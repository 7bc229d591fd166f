package kind

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/podschool/podschool/cluster/internal/inotify"
)

func soundFacts() facts {
	return facts{
		machine: machine{cpus: 4, memory: 8 * gib, arch: "arm64", kernel: "6.8.0", freeDisk: new(int64(50 * gib))},
		engine:  docker, image: "node:1", hasImage: true, imageArch: "arm64",
		inotify: inotify.Limits{Instances: 512, Watches: 524288},
	}
}

func TestEachFaultOfAMachineIsFoundAlone(t *testing.T) {
	const wsl = "5.15.167.4-microsoft-standard-WSL2"
	for name, test := range map[string]struct {
		change func(*facts)
		want   string // empty if nothing is wrong
		blocks bool
	}{
		"sound":             {func(*facts) {}, "", false},
		"nothing measured":  {func(f *facts) { f.freeDisk, f.inotify, f.imageArch = nil, inotify.Limits{}, "" }, "", false},
		"a VM of 1 GiB":     {func(f *facts) { f.memory = 980 << 20 }, "too little memory", true},
		"a VM of 2 GiB":     {func(f *facts) { f.memory = 1950 << 20 }, "too little memory", false},
		"a VM of 4 GiB":     {func(f *facts) { f.memory = 3900 << 20 }, "", false},
		"full disk":         {func(f *facts) { *f.freeDisk = 0 }, "too little disk", true},
		"tight disk":        {func(f *facts) { *f.freeDisk = 3 * gib }, "too little disk", false},
		"inotify":           {func(f *facts) { f.inotify.Instances = 128 }, "max_user_instances=512", false},
		"cgroup v1":         {func(f *facts) { f.cgroupV1 = true }, "cgroup v2", false},
		"rootless":          {func(f *facts) { f.rootless = true }, "", false},
		"rootless on v1":    {func(f *facts) { f.rootless, f.cgroupV1, f.undelegated = true, true, true }, "cgroup v2", true},
		"rootless, no cpu":  {func(f *facts) { f.rootless, f.undelegated = true, true }, "Delegate=yes", true},
		"WSL2":              {func(f *facts) { f.kernel = wsl }, "", false},
		"WSL2, mixed":       {func(f *facts) { f.kernel, f.cgroupV1 = wsl, true }, "cgroup_no_v1=all", false},
		"forced platform":   {func(f *facts) { f.platform = "linux/amd64" }, "DOCKER_DEFAULT_PLATFORM", true},
		"own platform":      {func(f *facts) { f.platform = "linux/arm64/v8" }, "", false},
		"platform, Podman":  {func(f *facts) { f.platform, f.engine = "linux/amd64", podman }, "", false},
		"foreign image":     {func(f *facts) { f.imageArch = "amd64" }, "docker rmi node:1", true},
		"proxy, localhost":  {func(f *facts) { f.httpProxy = "localhost:3128" }, "loopback", false},
		"proxy, IPv4":       {func(f *facts) { f.httpsProxy = "http://me:secret@127.0.0.1:3128" }, "loopback", false},
		"proxy, IPv6":       {func(f *facts) { f.httpsProxy = "socks5://[::1]:1080" }, "loopback", false},
		"proxy, reachable":  {func(f *facts) { f.httpProxy = "http://proxy.example:3128" }, "", false},
		"proxy, unreadable": {func(f *facts) { f.httpProxy = "%" }, "", false},
	} {
		t.Run(name, func(t *testing.T) {
			f := soundFacts()
			test.change(&f)
			got := f.problems()
			if len(got) == 0 && test.want == "" {
				return
			}
			if len(got) != 1 || test.want == "" {
				t.Fatalf("got %+v", got)
			}
			if text := problem(got[0]).Error(); !strings.Contains(text, test.want) || strings.Contains(text, "secret") || got[0].Blocks != test.blocks {
				t.Errorf("got %+v, want %q and blocks=%t", got[0], test.want, test.blocks)
			}
		})
	}
}

func TestTheLikelyCauseIsTheMostTellingOne(t *testing.T) {
	sound, worn := soundFacts(), soundFacts()
	worn.cgroupV1, worn.inotify.Instances = true, 128
	proxied, full := worn, worn
	proxied.httpsProxy, full.freeDisk = "localhost:3128", new(int64)
	vague, nodePull := errors.New("failed to join node"), fmt.Errorf("%w: i/o timeout", errNodePull)
	for _, test := range []struct {
		facts   facts
		failure error
		want    string
	}{
		{sound, vague, ""},
		{worn, vague, "inotify"},
		{full, vague, "too little disk"},
		{worn, nodePull, "cannot reach the registry"},
		{proxied, nodePull, "loopback"},
		{worn, fmt.Errorf("%w: 429 Too Many Requests", errNodePull), "limits the pulls"},
		{worn, errors.New("ctr: content digest sha256:82014a3c: not found"), "containerd store"},
		{worn, errors.New("write /var/lib/x: no space left on device"), "too little disk"},
		{worn, errors.New("fork: Cannot allocate memory"), "too little memory"},
		{sound, errors.New("Failed to create control group inotify object: Too many open files"), "inotify"},
	} {
		if got, found := test.facts.likelyCause(test.failure); found != (test.want != "") || !strings.Contains(got.Detail, test.want) {
			t.Errorf("%v: got %+v, want %q", test.failure, got, test.want)
		}
	}
}
