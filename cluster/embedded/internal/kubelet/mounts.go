package kubelet

import (
	"os"

	"k8s.io/kubernetes/pkg/volume/util/hostutil"
	"k8s.io/kubernetes/pkg/volume/util/subpath"
)

// A volume here is a plain folder: mounting anything needs root.

type hostUtil struct{ hostutil.HostUtils }

func newHostUtil() hostUtil { return hostUtil{hostutil.NewHostUtil()} }

func (hostUtil) MakeRShared(string) error { return nil }

type subPaths struct{ subpath.FakeSubpath }

func (*subPaths) SafeMakeDir(subPath, volume string, mode os.FileMode) error {
	root, err := os.OpenRoot(volume)
	if err != nil {
		return err
	}
	defer root.Close()
	return root.MkdirAll(subPath, mode.Perm())
}
