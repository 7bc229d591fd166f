package kind

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

const (
	// stallTimeout is how long a pull may go without progress while it is downloading.
	stallTimeout = 90 * time.Second
	// quietTimeout applies when the engine reports no progress anyway: while it unpacks, or if it counts no bytes.
	quietTimeout = 20 * time.Minute

	// Reports come quickly at first, and then seldom enough for a log.
	firstReportGap   = time.Second
	longestReportGap = 15 * time.Second

	keptMessages = 20
)

var (
	// Docker: "5f70bf18a086: Downloading [==>   ]  12.3MB/45.6MB".
	// Podman: "Copying blob 5f70bf18a086 [==>---] 11.7MiB / 43.5MiB | 1.2 MiB/s".
	layerLine = regexp.MustCompile(`^(?:([0-9a-f]{12}): |Copying blob (?:sha256:)?([0-9a-f]{12})[0-9a-f]*)(.*)$`)
	byteCount = regexp.MustCompile(`(?i)([\d.]+ ?[kmgt]?i?b) ?/ ?([\d.]+ ?[kmgt]?i?b)`)
	// downloaded matches either engine's status for a layer whose download has finished.
	downloaded = regexp.MustCompile(`^(Verifying|Download complete|Extracting|Pull complete|Already exists|done|skipped)`)
)

// download tracks the progress of a pull, from the engine's output.
type download struct {
	layers   map[string]layer
	messages []string // the last lines that were about no layer; an error is among them
}

type layer struct {
	received, size uint64 // both 0 until the engine tells
	done           bool
	unpacking      string // what the engine last said of it, once it was done
	uncounted      bool   // a remote Podman only names a layer as it begins
}

// watch follows a pull until its lines or ctx end. Its only error is a stall.
func (d *download) watch(ctx context.Context, lines <-chan string, report func(status string)) error {
	lastProgress := time.Now()
	stall := time.NewTimer(stallTimeout)
	gap := firstReportGap
	nextReport := time.NewTimer(gap)
	for {
		select {
		case <-ctx.Done():
			return nil
		case line, open := <-lines:
			if !open {
				return nil
			}
			progressed := d.update(line)
			if progressed {
				lastProgress = time.Now()
				stall.Reset(d.idleTimeout())
			}
		case <-nextReport.C:
			report(d.status(time.Since(lastProgress)))
			gap = min(2*gap, longestReportGap)
			nextReport.Reset(gap)
		case <-stall.C:
			return fmt.Errorf("the download stalled: it made no progress for %s", d.idleTimeout())
		}
	}
}

// update takes in a line, and reports whether it shows progress. A bar that is only redrawn does not.
func (d *download) update(line string) bool {
	match := layerLine.FindStringSubmatch(line)
	if match == nil {
		return d.addMessage(line)
	}
	id := match[1] + match[2]
	state := strings.TrimSpace(match[3])
	before, known := d.layers[id]
	after := before
	counts := byteCount.FindStringSubmatch(state)
	switch {
	case downloaded.MatchString(state):
		after.done = true
		after.received = after.size
		after.unpacking = state
	case counts != nil:
		// A parse error gives 0, which means unknown.
		after.received, _ = humanize.ParseBytes(counts[1])
		after.size, _ = humanize.ParseBytes(counts[2])
	case state == "":
		after.uncounted = true
	}
	if d.layers == nil {
		d.layers = map[string]layer{}
	}
	d.layers[id] = after
	return !known || after != before
}

func (d *download) addMessage(line string) (isNew bool) {
	if line == "" || slices.Contains(d.messages, line) {
		return false
	}
	d.messages = append(d.messages, line)
	d.messages = d.messages[max(0, len(d.messages)-keptMessages):]
	return true
}

// layerTotals sums up the layers.
type layerTotals struct {
	received, size uint64
	done           int
	unsized        int // not done, and of unknown size
	uncounted      int
}

func (d *download) totals() layerTotals {
	var sum layerTotals
	for _, l := range d.layers {
		sum.received += l.received
		sum.size += l.size
		switch {
		case l.done:
			sum.done++
		case l.uncounted:
			sum.uncounted++
		case l.size == 0:
			sum.unsized++
		}
	}
	return sum
}

// idleTimeout returns how long the pull may currently go without progress.
func (d *download) idleTimeout() time.Duration {
	sum := d.totals()
	if sum.uncounted > 0 || sum.done > 0 && sum.done == len(d.layers) {
		return quietTimeout
	}
	return stallTimeout
}

// status says how far the pull is, and for how long it has stood still if that is long.
func (d *download) status(idle time.Duration) string {
	status := d.position()
	if idle < longestReportGap {
		return status
	}
	return fmt.Sprintf("%s (no news for %s)", status, idle.Round(time.Second))
}

func (d *download) position() string {
	sum := d.totals()
	layers := fmt.Sprintf("%d of %d layers", sum.done, len(d.layers))
	switch {
	case len(d.layers) == 0:
		return "waiting for the registry"
	case sum.done == len(d.layers):
		return "unpacking"
	case sum.uncounted > 0:
		return fmt.Sprintf("at layer %d", len(d.layers))
	case sum.size == 0:
		return layers
	case sum.unsized > 0:
		return humanize.Bytes(sum.received) + ", " + layers
	}
	percent := 100 * float64(sum.received) / float64(sum.size)
	return fmt.Sprintf("%s of %s, %d%%", humanize.Bytes(sum.received), humanize.Bytes(sum.size), int(percent))
}
