package kubelet

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"k8s.io/kubernetes/pkg/volume/util/hostutil"
	"k8s.io/kubernetes/pkg/volume/util/subpath"
)

// A volume here is a plain folder: mounting anything needs root.

// hostUtil is the same on every system. Upstream's real one works only on Linux, and its fake sees no file.
type hostUtil struct{ hostutil.FakeHostUtil }

func (*hostUtil) PathExists(path string) (bool, error) {
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

func (*hostUtil) GetMode(path string) (os.FileMode, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return info.Mode(), nil
}

// GetFileType knows two types, since nothing can make a socket or a device in a node's folder.
func (*hostUtil) GetFileType(path string) (hostutil.FileType, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return hostutil.FileTypeUnknown, fmt.Errorf("path %q does not exist", path)
	case err != nil:
		return hostutil.FileTypeUnknown, err
	case info.IsDir():
		return hostutil.FileTypeDirectory, nil
	}
	return hostutil.FileTypeFile, nil
}

type subPaths struct{ subpath.FakeSubpath }

func (*subPaths) SafeMakeDir(subPath, volume string, mode os.FileMode) error {
	root, err := os.OpenRoot(volume)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(subPath, mode.Perm()); err != nil {
		return err
	}
	// The umask would keep a container's user out of a folder that it may write to on any cluster.
	return root.Chmod(subPath, mode.Perm())
}

// PrepareSafeSubpath stands in for a bind mount. A file gets a hard link, so that as
// on any cluster it stays as it was when its ConfigMap changes.
func (*subPaths) PrepareSafeSubpath(sub subpath.Subpath) (string, func(), error) {
	root, err := os.OpenRoot(sub.VolumePath)
	if err != nil {
		return "", nil, err
	}
	defer root.Close()
	inside, _ := filepath.Rel(sub.VolumePath, sub.Path) // Stat refuses whatever is not inside.
	info, err := root.Stat(inside)
	if err != nil {
		return "", nil, err
	}
	file, err := resolveInside(sub.VolumePath, inside)
	if err != nil || info.IsDir() {
		return file, nil, err
	}
	// The runtime tells a kind of volume by its folder's name, so the link keeps that.
	plugin := filepath.Base(filepath.Dir(sub.VolumePath))
	link := filepath.Join(sub.PodDir, "subpath-links", "volumes", plugin, sub.ContainerName, strconv.Itoa(sub.VolumeMountIndex))
	if err := os.MkdirAll(filepath.Dir(link), 0o700); err != nil {
		return link, nil, err
	}
	if err := os.RemoveAll(link); err != nil {
		return link, nil, err
	}
	return link, nil, os.Link(file, link)
}

// resolveInside follows links, which is what the entries of a ConfigMap's volume are. None may lead out of the volume.
func resolveInside(volume, name string) (string, error) {
	top, err := filepath.EvalSymlinks(volume)
	if err != nil {
		return "", err
	}
	target, err := filepath.EvalSymlinks(filepath.Join(top, name))
	if err != nil {
		return "", err
	}
	inside, err := filepath.Rel(top, target)
	if err != nil || !filepath.IsLocal(inside) {
		return "", fmt.Errorf("subPath %q leads out of its volume", name)
	}
	return filepath.Join(volume, inside), nil
}
