// Package filewatch notices changes to a few files by polling.
// A real watch would cost one of the inotify instances that kind runs short of.
package filewatch

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/podschool/podschool/internal/await"
)

// Interval is how often the files are polled.
const Interval = 400 * time.Millisecond

// Fingerprint changes whenever one of the files is created, written or removed.
func Fingerprint(files ...string) string {
	var text strings.Builder
	for _, file := range files {
		info, err := os.Stat(file)
		if err == nil {
			fmt.Fprintln(&text, file, info.ModTime().UnixNano(), info.Size())
		}
	}
	return text.String()
}

// OnChange calls notify each time that fingerprint returns something new, starting from last, until ctx ends.
func OnChange(ctx context.Context, last string, fingerprint func() string, notify func()) {
	for await.Pause(ctx, Interval) == nil {
		current := fingerprint()
		if current != last {
			last = current
			notify()
		}
	}
}
