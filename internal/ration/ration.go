// Package ration ends a process that a stranger's script has made too large.
package ration

import (
	"fmt"
	"os"
	"runtime/metrics"
	"time"
)

const maxBytes = 256 << 20

// Memory watches this process from now on. It polls, since macOS enforces no limit of the kernel's on memory.
func Memory() {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	go func() {
		for range time.Tick(5 * time.Millisecond) {
			metrics.Read(samples)
			if samples[0].Value.Uint64()+samples[1].Value.Uint64() > maxBytes {
				fmt.Fprintf(os.Stderr, "a lab's script may not use more than %d MiB of memory\n", maxBytes>>20)
				os.Exit(1)
			}
		}
	}()
}
