package check

import (
	"fmt"
	"path"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/storage/volume"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

var dataOnOtherStorage = diagnose.Define(diagnose.Mechanism{
	ID:      "data-on-other-storage",
	Gist:    "data on other storage than it should be",
	Section: "storage/pvcs-and-pvs",
	Why:     "A mount leads to one of the pod's volumes, that to a PVC, and the PVC to one PersistentVolume. A bound PVC never changes its volume or its class, and editing a PersistentVolume moves no data.",
})

// Storage follows a directory of a workload's app to its PersistentVolume, whatever the PVC between them is called.
type Storage struct {
	Workload      snapshot.Ref `toml:"workload"`
	Path          string       `toml:"path"`
	Volume        string       `toml:"volume"`
	Class         string       `toml:"class"` // its provisioner must have made the volume
	ReclaimPolicy string       `toml:"reclaim_policy"`
	Writable      bool         `toml:"writable"`
}

// Validate records in file what is wrong with the check's keys.
func (c Storage) Validate(file *tomlfile.File, at string) {
	RequireWorkload(file, at+".workload", c.Workload)
	if !path.IsAbs(c.Path) {
		file.Reject(at+".path", `needs a directory such as "/data"`)
	}
	if c.ReclaimPolicy != "" {
		requireAmong(file, at+".reclaim_policy", "reclaim policy", []string{c.ReclaimPolicy}, []string{"Delete", "Retain"})
	}
}

func (c Storage) record(in *Input) {
	if c.Class != "" {
		in.recordListings(snapshot.Listing{Resource: snapshot.PVs})
	}
}

// Judge goes by the pods and not by their template, since those hold the data.
func (c Storage) Judge(in *Input) *Failure {
	key := c.Workload.Key()
	o, ok := in.Find(key)
	if !ok {
		return Missing(in, key, c.expected())
	}
	pods := snapshot.Filter(o.Pods(), snapshot.Object.IsLive)
	if len(pods) == 0 {
		return &Failure{Expected: c.expected(), Observed: o.String() + " has no pod", Causes: in.Diagnoser.Diagnose(o), Awaiting: key.Namespace}
	}
	nodeOfVolume := map[string]string{}
	for _, pod := range pods {
		pv, problem := c.follow(in, pod.Pod(), key.Name)
		if problem == "" {
			problem = c.volumeProblem(in, pv)
		}
		if problem == "" && pv.Spec.HostPath != nil && pod.Pod().Spec.NodeName != "" {
			node := pod.Pod().Spec.NodeName
			if other := nodeOfVolume[pv.Name]; other != "" && other != node {
				problem = fmt.Sprintf("on PersistentVolume %s, a hostPath, which is another directory on Node %s than on Node %s", pv.Name, node, other)
			}
			nodeOfVolume[pv.Name] = node
		}
		why := dataOnOtherStorage
		if problem == "" && c.ReclaimPolicy != "" && string(pv.Spec.PersistentVolumeReclaimPolicy) != c.ReclaimPolicy {
			problem = fmt.Sprintf("on PersistentVolume %s, with the reclaim policy %s", pv.Name, pv.Spec.PersistentVolumeReclaimPolicy)
			why.Why = "The reclaim policy is a field of the PersistentVolume. It decides whether the data goes when the PVC is deleted."
			why.Section = "storage/deleting-a-pvc"
		}
		if problem != "" {
			observed := fmt.Sprintf("%s has %s %s", pod, c.Path, problem)
			causes := append(in.Diagnoser.Diagnose(o), why.Explain(diagnose.Kubectl(key.Namespace, "get", "pvc,pv"), "%s", observed))
			return &Failure{Expected: c.expected(), Observed: observed, Causes: causes, Awaiting: key.Namespace}
		}
	}
	return nil
}

func (c Storage) expected() string {
	expected := fmt.Sprintf("%s with %s on a PVC", c.Workload.Key(), c.Path)
	if c.Writable {
		expected += " that it can write to"
	}
	if c.Volume != "" {
		expected += ", bound to PersistentVolume " + c.Volume
	}
	if c.Class != "" {
		expected += ", provisioned by StorageClass " + c.Class
	}
	if c.ReclaimPolicy != "" {
		expected += ", with the reclaim policy " + c.ReclaimPolicy
	}
	return expected
}

// follow returns the PersistentVolume under the directory, or else says where the directory is.
func (c Storage) follow(in *Input, pod *corev1.Pod, workload string) (*corev1.PersistentVolume, string) {
	container := snapshot.AppContainer(pod, workload)
	mount, source, mounted := innermostMount(pod, container, c.Path)
	claim := source.PersistentVolumeClaim
	switch {
	case !mounted && len(pod.Spec.Containers) > 1:
		return nil, "on no volume, in container " + container.Name
	case !mounted:
		return nil, "on no volume"
	case claim == nil:
		return nil, "on volume " + mount.Name + ", which is no persistentVolumeClaim"
	case c.Writable && (mount.ReadOnly || claim.ReadOnly):
		return nil, "mounted read-only"
	}
	onPVC := "on PVC " + claim.ClaimName
	stored, ok := in.Get(snapshot.PVCs, pod.Namespace, claim.ClaimName)
	if !ok {
		return nil, onPVC + ", which does not exist"
	}
	if stored.Terminating() {
		return nil, onPVC + ", which is being deleted"
	}
	pvc := snapshot.As[corev1.PersistentVolumeClaim](stored)
	pv, ok := in.Get(snapshot.PVs, "", pvc.Spec.VolumeName)
	if !ok || pvc.Status.Phase != corev1.ClaimBound {
		return nil, onPVC + ", which is not bound"
	}
	if class := volume.GetPersistentVolumeClaimClass(pvc); c.Class != "" && class != c.Class {
		return nil, fmt.Sprintf("%s, of the class %q", onPVC, class)
	}
	return snapshot.As[corev1.PersistentVolume](pv), ""
}

func (c Storage) volumeProblem(in *Input, pv *corev1.PersistentVolume) string {
	onPV := "on PersistentVolume " + pv.Name
	switch {
	case c.Volume != "" && pv.Name != c.Volume:
		return onPV
	case pv.DeletionTimestamp != nil:
		return onPV + ", which is being deleted"
	case c.Class != "" && firstClass(in, pv) != c.Class:
		return fmt.Sprintf("%s, which was made with the class %q", onPV, firstClass(in, pv))
	case c.Class != "" && pv.Annotations[volume.AnnDynamicallyProvisioned] == "":
		return onPV + ", which no provisioner has made"
	}
	return ""
}

// firstClass is the class that a volume had when the lab began. That field can be edited, and an edit moves no data.
func firstClass(in *Input, pv *corev1.PersistentVolume) string {
	for _, was := range in.Before(snapshot.PVs, "") {
		if was.GetUID() == pv.UID {
			return snapshot.As[corev1.PersistentVolume](was).Spec.StorageClassName
		}
	}
	return pv.Spec.StorageClassName
}

// innermostMount finds the mount that a directory lies in, and its volume.
func innermostMount(pod *corev1.Pod, c corev1.Container, dir string) (corev1.VolumeMount, corev1.Volume, bool) {
	withSlash := func(name string) string { return strings.TrimSuffix(path.Join("/", name), "/") + "/" }
	var innermost corev1.VolumeMount
	for _, mount := range c.VolumeMounts {
		mount.MountPath = withSlash(mount.MountPath)
		if strings.HasPrefix(withSlash(dir), mount.MountPath) && len(mount.MountPath) > len(innermost.MountPath) {
			innermost = mount
		}
	}
	for _, source := range pod.Spec.Volumes {
		if source.Name == innermost.Name {
			return innermost, source, true
		}
	}
	return innermost, corev1.Volume{}, false
}
