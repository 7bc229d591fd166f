package cri

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"golang.org/x/time/rate"
	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

const (
	// logRate is in bytes a second. A faster writer waits, so the kubelet's rotation keeps up.
	logRate  = 256 << 10
	logBurst = 1 << 20
	maxEntry = 16 << 10
)

// A logFile is a container's output in the CRI format, which the kubelet reads and rotates.
type logFile struct {
	ctx   context.Context
	path  string
	limit *rate.Limiter

	mu      sync.Mutex
	file    *os.File
	partial map[api.LogStreamType][]byte // A line is logged once it is whole, as containerd does.
}

func newLogFile(ctx context.Context, path string) *logFile {
	return &logFile{ctx: ctx, path: path, limit: rate.NewLimiter(logRate, logBurst), partial: map[api.LogStreamType][]byte{}}
}

func (r *Runtime) ReopenContainerLog(_ context.Context, request *api.ReopenContainerLogRequest) (*api.ReopenContainerLogResponse, error) {
	c, err := r.running(request.ContainerId)
	if err != nil {
		return nil, err
	}
	return &api.ReopenContainerLogResponse{}, c.console.log.reopen()
}

func (l *logFile) reopen() error {
	file, err := os.OpenFile(l.path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.file.Close() // It is nil at first, which Close allows.
	l.file = file
	return nil
}

func (l *logFile) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for stream, text := range l.partial {
		if len(text) > 0 {
			_, _ = l.flush(stream, api.LogTagPartial) // There is nobody left to tell.
		}
	}
	l.file.Close()
}

func (l *logFile) write(stream api.LogStreamType, text []byte) error {
	for line := range bytes.Lines(text) {
		for piece := range slices.Chunk(line, maxEntry) {
			written, err := l.add(stream, piece)
			if err != nil {
				return syscall.EPIPE
			}
			if err := l.limit.WaitN(l.ctx, written); err != nil {
				return syscall.EPIPE
			}
		}
	}
	return nil
}

func (l *logFile) add(stream api.LogStreamType, piece []byte) (written int, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	line := append(l.partial[stream], piece...)
	line, whole := bytes.CutSuffix(line, []byte("\n"))
	if whole {
		l.partial[stream] = bytes.TrimSuffix(line, []byte("\r"))
		return l.flush(stream, api.LogTagFull)
	}
	l.partial[stream] = line
	if len(line) >= maxEntry {
		return l.flush(stream, api.LogTagPartial)
	}
	return 0, nil
}

func (l *logFile) flush(stream api.LogStreamType, tag api.LogTag) (int, error) {
	text := l.partial[stream]
	delete(l.partial, stream)
	now := time.Now().UTC().Format(time.RFC3339Nano)
	return fmt.Fprintf(l.file, "%s %s %s %s\n", now, stream, tag, text)
}
