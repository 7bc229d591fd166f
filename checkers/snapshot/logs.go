package snapshot

import (
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
)

// The end of a log is read within these bounds.
const (
	logLines = 40
	logBytes = 128 << 10
)

// A LogSource names the log of a container, or of its run before the present one.
type LogSource struct {
	Namespace, Pod, Container string
	Previous                  bool
}

// Log returns the last lines of a log that are not blank. It has none if the log has gone with its container.
func (s *Snapshot) Log(source LogSource) []string {
	s.FetchLogs([]LogSource{source})
	return s.logs[source]
}

// FetchLogs reads logs side by side, for later calls of Log.
func (s *Snapshot) FetchLogs(sources []LogSource) {
	const parallel = 8
	sources = slices.DeleteFunc(slices.Clone(sources), func(source LogSource) bool {
		_, fetched := s.logs[source]
		return fetched || s.isOutOfReach(source)
	})
	texts := make([]string, len(sources))
	var group errgroup.Group
	group.SetLimit(parallel)
	for i, source := range sources {
		group.Go(func() error {
			texts[i] = s.readLog(source)
			return nil
		})
	}
	_ = group.Wait() // None fails.
	for i, source := range sources {
		s.logs[source] = lastLines(texts[i])
	}
}

// isOutOfReach is true of a pod whose kubelet no longer reports. A request for its log would only time out.
func (s *Snapshot) isOutOfReach(source LogSource) bool {
	if !s.HasCluster() {
		return false
	}
	pod, exists := s.Get(Pods, source.Namespace, source.Pod)
	if !exists {
		return false
	}
	node, exists := s.Get(Nodes, "", pod.Pod().Spec.NodeName)
	return exists && node.IsSilent()
}

func (s *Snapshot) readLog(source LogSource) string {
	if s.saved != nil {
		return s.saved.logs[source]
	}
	options := &corev1.PodLogOptions{
		Container:  source.Container,
		Previous:   source.Previous,
		TailLines:  new(int64(logLines)),
		LimitBytes: new(int64(logBytes)),
	}
	text, err := s.Cluster.Client.CoreV1().Pods(source.Namespace).GetLogs(source.Pod, options).DoRaw(s.Ctx)
	if err != nil {
		return ""
	}
	return string(text)
}

func lastLines(text string) []string {
	// The kubelet and `kubectl cluster-info dump` put these in the place of a log.
	if strings.HasPrefix(text, "unable to retrieve container logs") || strings.HasPrefix(text, "Request log error:") {
		return nil
	}
	lines := strings.Split(text[max(0, len(text)-logBytes):], "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	return lines[max(0, len(lines)-logLines):]
}
