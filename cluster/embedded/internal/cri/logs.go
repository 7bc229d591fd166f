package cri

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	api "k8s.io/cri-api/pkg/apis/runtime/v1"
)

// A logFile is a container's output in the CRI format, which the kubelet reads and rotates.
type logFile struct {
	path string
	mu   sync.Mutex
	file *os.File
}

func (r *Runtime) ReopenContainerLog(_ context.Context, request *api.ReopenContainerLogRequest) (*api.ReopenContainerLogResponse, error) {
	c, err := r.running(request.ContainerId)
	if err != nil {
		return nil, err
	}
	return &api.ReopenContainerLogResponse{}, c.log.reopen()
}

func (l *logFile) reopen() error {
	file, err := os.OpenFile(l.path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err == nil {
		l.replace(file)
	}
	return err
}

func (l *logFile) close() { l.replace(nil) }

func (l *logFile) replace(file *os.File) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file != nil {
		l.file.Close()
	}
	l.file = file
}

func (l *logFile) stream(name string) io.Writer { return logStream{l, name} }

type logStream struct {
	*logFile
	name string
}

func (s logStream) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for line := range bytes.Lines(text) {
		tag := api.LogTagPartial
		line, whole := bytes.CutSuffix(line, []byte("\n"))
		if whole {
			tag = api.LogTagFull
		}
		if _, err := fmt.Fprintf(s.file, "%s %s %s %s\n", time.Now().Format(time.RFC3339Nano), s.name, tag, line); err != nil {
			return 0, err
		}
	}
	return len(text), nil
}
