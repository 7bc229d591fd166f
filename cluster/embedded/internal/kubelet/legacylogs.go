package kubelet

import (
	"strings"

	"k8s.io/kubernetes/pkg/kubelet/container"
)

const legacyLogs = "/var/log/containers/"

// noLegacyLogs keeps the kubelet from making and collecting symlinks in a fixed folder of the host.
type noLegacyLogs struct{ container.RealOS }

func (o noLegacyLogs) Symlink(target, link string) error {
	if strings.HasPrefix(link, legacyLogs) {
		return nil
	}
	return o.RealOS.Symlink(target, link)
}

func (o noLegacyLogs) Remove(path string) error {
	if strings.HasPrefix(path, legacyLogs) {
		return nil
	}
	return o.RealOS.Remove(path)
}

func (o noLegacyLogs) Glob(pattern string) ([]string, error) {
	if strings.HasPrefix(pattern, legacyLogs) {
		return nil, nil
	}
	return o.RealOS.Glob(pattern)
}
