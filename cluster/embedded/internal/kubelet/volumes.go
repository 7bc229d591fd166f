package kubelet

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/volume"
	"k8s.io/kubernetes/pkg/volume/configmap"
	"k8s.io/kubernetes/pkg/volume/downwardapi"
	"k8s.io/kubernetes/pkg/volume/emptydir"
	"k8s.io/kubernetes/pkg/volume/hostpath"
	"k8s.io/kubernetes/pkg/volume/projected"
	"k8s.io/kubernetes/pkg/volume/secret"
)

// volumePlugins leaves out every plugin that runs a program or reaches a device or
// a server: gitRepo, NFS, iSCSI, local, CSI and the rest.
func volumePlugins(nodeRoot string) []volume.VolumePlugin {
	plugins := slices.Concat(
		emptydir.ProbeVolumePlugins(), configmap.ProbeVolumePlugins(), secret.ProbeVolumePlugins(),
		downwardapi.ProbeVolumePlugins(), projected.ProbeVolumePlugins(), hostpath.ProbeVolumePlugins(volume.VolumeConfig{}),
	)
	for i, plugin := range plugins {
		plugins[i] = confinedPlugin{plugin, nodeRoot}
	}
	return plugins
}

// confinedPlugin moves every hostPath under the node's own folder. The kubelet
// creates such paths, and reads from them into a pod's termination message.
type confinedPlugin struct {
	volume.VolumePlugin
	nodeRoot string
}

func (p confinedPlugin) NewMounter(spec *volume.Spec, pod *corev1.Pod) (volume.Mounter, error) {
	confined := *spec
	confined.Volume = spec.Volume.DeepCopy()
	confined.PersistentVolume = spec.PersistentVolume.DeepCopy()
	if confined.Volume != nil {
		p.confine(confined.Volume.HostPath)
	}
	if confined.PersistentVolume != nil {
		p.confine(confined.PersistentVolume.Spec.HostPath)
	}
	mounter, err := p.VolumePlugin.NewMounter(&confined, pod)
	return confinedMounter{mounter, p.nodeRoot}, err
}

func (p confinedPlugin) confine(source *corev1.HostPathVolumeSource) {
	if source != nil {
		source.Path = filepath.Join(p.nodeRoot, filepath.Clean("/"+source.Path))
	}
}

// confinedMounter skips the chown for runAsUser and fsGroup, which only root may do.
type confinedMounter struct {
	volume.Mounter
	nodeRoot string
}

// SetUp names a hostPath in its error as the pod does, since that becomes an event.
func (m confinedMounter) SetUp(args volume.MounterArgs) error {
	err := m.Mounter.SetUp(withoutOwner(args))
	if err == nil || !strings.Contains(err.Error(), m.nodeRoot) {
		return err
	}
	hideRoot := strings.NewReplacer(m.nodeRoot+"/", "/", m.nodeRoot, "/")
	return errors.New(hideRoot.Replace(err.Error()))
}

func (m confinedMounter) SetUpAt(dir string, args volume.MounterArgs) error {
	return m.Mounter.SetUpAt(dir, withoutOwner(args))
}

func withoutOwner(args volume.MounterArgs) volume.MounterArgs {
	args.FsUser = nil
	args.FsGroup = nil
	return args
}
