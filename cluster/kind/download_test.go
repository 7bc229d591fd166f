package kind

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/property"
)

const (
	dockerLayerA = "aaaaaaaaaaaa: "
	dockerLayerB = "bbbbbbbbbbbb: "
	podmanLayerA = "Copying blob aaaaaaaaaaaa "
	podmanLayerB = "Copying blob bbbbbbbbbbbb "
)

func TestADownloadIsSummedUpFromWhatTheEnginePrints(t *testing.T) {
	for want, lines := range map[string][]string{
		"waiting for the registry": {"v1: Pulling from kindest/node"},
		"1 of 2 layers":            {dockerLayerA + "Already exists", dockerLayerB + "Pulling fs layer"},
		"12 MB, 0 of 2 layers":     {dockerLayerA + "Downloading [=>   ]  12.3MB/100MB", dockerLayerB + "Waiting"},
		"150 MB of 400 MB, 37%": {
			dockerLayerA + "Downloading [=>   ]  512B/100MB", dockerLayerB + "Downloading  50MB/300MB",
			dockerLayerA + "Download complete", dockerLayerA + "Extracting [=>   ]  557.1kB/100MB"},
		"52 MB of 210 MB, 25%": {podmanLayerA + "skipped: already exists", podmanLayerB + "[==>---] 50.0MiB / 200.0MiB | 1.2 MiB/s"},
		"unpacking":            {podmanLayerA + "[-----] 0.0b / 32.0b", podmanLayerA + "done   |"},
		"at layer 1":           {"Copying blob sha256:" + someDigest},
	} {
		var d download
		for _, line := range lines {
			d.update(line)
		}
		if got := d.position(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// watchPull draws a line a second, on the fake clock, until the watch ends or the time is up.
func watchPull(t *testing.T, length time.Duration, draw func(second int) string) (reports []string, err error) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), length)
		defer cancel()
		lines := make(chan string)
		go func() {
			tick := time.NewTicker(time.Second)
			for second := 0; ctx.Err() == nil; second++ {
				select {
				case lines <- draw(second):
					<-tick.C
				case <-ctx.Done():
				}
			}
		}()
		err = new(download).watch(ctx, lines, func(status string) { reports = append(reports, status) })
		cancel()
		<-time.After(2 * time.Second) // The drawing ends at its next tick.
	})
	return reports, err
}

func TestOnlyADownloadThatStandsStillIsGivenUp(t *testing.T) {
	always := func(line string) func(int) string { return func(int) string { return line } }
	for name, test := range map[string]struct {
		draw   func(second int) string
		length time.Duration
		stalls bool
	}{
		"silence":        {always(""), 2 * time.Minute, true},
		"no first byte":  {always(dockerLayerA + "Pulling fs layer"), 2 * time.Minute, true},
		"a redrawn bar":  {func(s int) string { return fmt.Sprintf("%s[=>--] 5.0MiB / 9.0MiB | %d b/s", podmanLayerA, s) }, 2 * time.Minute, true},
		"a slow line":    {func(s int) string { return fmt.Sprintf("%sDownloading %dMB/400MB", dockerLayerA, s/30) }, time.Hour, false},
		"unpacking":      {always(podmanLayerA + "done"), 10 * time.Minute, false},
		"hung unpacking": {always(podmanLayerA + "done"), time.Hour, true},
		"no byte counts": {always("Copying blob sha256:" + someDigest), 10 * time.Minute, false},
		"unknown words":  {func(s int) string { return fmt.Sprint("got ", s) }, time.Hour, false},
	} {
		t.Run(name, func(t *testing.T) {
			reports, err := watchPull(t, test.length, test.draw)
			if (err != nil) != test.stalls {
				t.Errorf("got %v", err)
			}
			if test.stalls && !strings.Contains(reports[len(reports)-1], "no news for") {
				t.Errorf("the last report was %q", reports[len(reports)-1])
			}
		})
	}
}

func TestALongDownloadDoesNotFloodALog(t *testing.T) {
	reports, err := watchPull(t, 10*time.Minute, func(s int) string { return fmt.Sprintf("%sDownloading %dMB/600MB", dockerLayerA, s) })
	if err != nil || len(reports) < 20 || len(reports) > 50 {
		t.Errorf("got %d reports, %v", len(reports), err)
	}
}

func TestNoOutputOfAPullBreaksItsStatus(t *testing.T) {
	piece := rapid.SampledFrom([]string{dockerLayerA, podmanLayerB, "Downloading ", "done", "0", "9", "99999999999999999999", ".", "B", "TiB", "/", " ", "\xff"})
	property.Check(t, func(t *rapid.T) {
		var d download
		for _, pieces := range rapid.SliceOf(rapid.SliceOf(piece)).Draw(t, "lines") {
			line := strings.Join(pieces, "")
			d.update(line)
			if d.update(line) {
				t.Fatalf("%q counts as progress twice", line)
			}
			if status := d.position(); status == "" || strings.ContainsAny(status, "-\n") || len(d.messages) > keptMessages {
				t.Fatalf("got %q, with %d messages", status, len(d.messages))
			}
		}
	})
}

func TestADownloadShowsItsProgressAndCanBeCancelled(t *testing.T) {
	// Like Docker, it counts bytes only on a terminal.
	const script = `[ $1 = pull ] || exit 1
		echo $$ >"$PID_FILE"
		[ -t 1 ] && printf '\033[1A\033[2K\raaaaaaaaaaaa: Downloading [=>  ]  10MB/40MB\r\033[1B'
		` + hang
	cache := cacheWithApp(t)
	for what, start := range map[string]func(context.Context, provider, func(string)) error{
		"the node image": func(ctx context.Context, p provider, progress func(string)) error { return p.Prepare(ctx, progress) },
		"docker.io/library/redis:8": func(ctx context.Context, p provider, progress func(string)) error {
			p.NodeImage = "here:1"
			return p.Create(ctx, cluster.Spec{Dir: t.TempDir(), Images: []string{"redis:8"}, Progress: progress})
		},
		"metrics-server's image": func(ctx context.Context, p provider, progress func(string)) error {
			p.NodeImage = "here:1"
			return p.Create(ctx, cluster.Spec{Dir: t.TempDir(), Metrics: true, Progress: progress})
		},
	} {
		t.Run(what, func(t *testing.T) {
			pidFile := t.TempDir() + "/pid"
			t.Setenv("PID_FILE", pidFile)
			p := fakeEngine(t, docker, dockerInVM+`case "$*" in image*here:1) echo amd64; exit;; esac`+"\n"+script)
			p.CacheDir = cache
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			err := start(ctx, p, func(step string) {
				if step == "Downloading "+what+": 10 MB of 40 MB, 25%" {
					cancel()
				}
			})
			if _, failed := errors.AsType[DownloadFailed](err); failed || !errors.Is(err, context.Canceled) {
				t.Errorf("got %T %v", err, err)
			}
			expectEnded(t, pidFile)
		})
	}
}

func TestPrepareTellsAMissingImageFromAFailedDownload(t *testing.T) {
	p := fakeEngine(t, docker, dockerInVM+`[ $1 = pull ] && echo 'no such host' >&2; exit 1`)
	if _, failed := errors.AsType[DownloadFailed](p.Prepare(t.Context(), quiet)); !failed {
		t.Error("a failed pull is no DownloadFailed")
	}
	p.NoDownload = true
	if missing, _ := errors.AsType[MissingImage](p.Prepare(t.Context(), quiet)); missing.Name != "docker.io/library/node:1" {
		t.Errorf("got %+v", missing)
	}
}

func TestTheNodeImageIsPulledByItsFullNameAndFoundByItsEarlierOnes(t *testing.T) {
	const fullName = "docker.io/kindest/node@sha256:" + someDigest
	cache := cacheWithApp(t)
	for _, test := range []struct {
		engine       engine
		has, ordered string
	}{
		{podman, "nothing", fullName + "\n"},
		{podman, fullName, ""},
		{podman, loadedNode, ""},
		{docker, pinnedNode, ""},
		{docker, loadedNode, ""},
	} {
		t.Run(string(test.engine)+" with "+test.has, func(t *testing.T) {
			record := t.TempDir() + "/pulled"
			info := map[engine]string{docker: dockerInVM, podman: podmanInVM}[test.engine]
			p := fakeEngine(t, test.engine, info+fmt.Sprintf(`case $1 in image) [ "$5" = %s ] && echo amd64;; pull) echo "$2" >>'%s';; esac`, test.has, record))
			p.NodeImage, p.CacheDir = pinnedNode, cache
			var steps []string
			err := p.Prepare(t.Context(), func(step string) { steps = append(steps, step) })
			pulled, _ := os.ReadFile(record) // There is none without a pull.
			if err != nil || string(pulled) != test.ordered || slices.Contains(steps, "Downloading the node image") != (test.ordered != "") {
				t.Errorf("pulled %q, said %q, %v", pulled, steps, err)
			}
		})
	}
}
