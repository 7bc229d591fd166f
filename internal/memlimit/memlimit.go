// Package memlimit ends a process that a stranger's script has made too large.
package memlimit

import (
	"fmt"
	"os"
	"runtime/metrics"
	"time"
)

const (
	maxBytes = 256 << 20
	interval = 5 * time.Millisecond
)

// Enforce watches this process from now on. It polls, since the kernel of macOS enforces no limit on memory.
func Enforce() {
	samples := []metrics.Sample{
		{Name: "/memory/classes/heap/objects:bytes"},
		{Name: "/memory/classes/heap/stacks:bytes"},
	}
	go func() {
		for range time.Tick(interval) {
			metrics.Read(samples)
			used := samples[0].Value.Uint64() + samples[1].Value.Uint64()
			if used > maxBytes {
				fmt.Fprintf(os.Stderr, "a lab's script may not use more than %d MiB of memory\n", maxBytes>>20)
				os.Exit(1)
			}
		}
	}()
}
