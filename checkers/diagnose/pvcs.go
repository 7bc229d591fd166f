package diagnose

import (
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	claimMissing = Define(Mechanism{
		ID:      "claim-missing",
		Gist:    "a missing claim",
		Section: "statefulsets/claims",
		Blocks:  true,
		Why:     "A pod is not scheduled until each claim that it names exists in its namespace.",
	})
	storageClassMissing = Define(Mechanism{
		ID:      "storage-class-missing",
		Gist:    "a missing StorageClass",
		Section: "statefulsets/claims",
		Blocks:  true,
		Why:     "A claim gets a new volume from its StorageClass. Without that class it can only wait for a volume that somebody makes by hand.",
	})
	claimOnOtherNode = Define(Mechanism{
		ID:      "claim-on-other-node",
		Gist:    "a volume on another node",
		Section: "statefulsets/claims",
		Blocks:  true,
		Why:     "The claim's volume lies on one node, so the pod can run only there, and something else keeps it off that node.",
	})
	claimOutlivesMember = Define(Mechanism{
		ID:      "claim-outlives-member",
		Gist:    "a claim that outlives its member",
		Section: "statefulsets/claims",
		Remark:  true,
		Why:     "A StatefulSet keeps the claim of a member that it removes, unless its retention policy says otherwise.",
	})
)

func (d *Diagnoser) diagnosePodPVCs(o snapshot.Object, pod *corev1.Pod) (causes []Cause) {
	for _, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim == nil {
			continue
		}
		name := volume.PersistentVolumeClaim.ClaimName
		if claim, ok := d.Get(snapshot.PVCs, pod.Namespace, name); ok {
			causes = append(causes, d.diagnosePVC(claim)...)
		} else {
			causes = append(causes, claimMissing.Explain(Kubectl(pod.Namespace, "get", snapshot.PVCs), "%s mounts claim %s, and %s", o, name, d.absence(snapshot.PVCs, pod.Namespace, name)))
		}
	}
	return causes
}

func (d *Diagnoser) diagnosePVC(o snapshot.Object) []Cause {
	claim := snapshot.As[corev1.PersistentVolumeClaim](o)
	class := ptr.Deref(claim.Spec.StorageClassName, "")
	if claim.Spec.VolumeName != "" || class == "" {
		return nil
	}
	if _, ok := d.Get(snapshot.StorageClasses, "", class); ok {
		return nil
	}
	return storageClassMissing.Found(Kubectl("", "get", "storageclasses"), "%s is Pending, and its storageClassName %s names no StorageClass", o, class)
}

// leftOverPVC knows a member's claim as the controller does: by its name.
func (d *Diagnoser) leftOverPVC(claim snapshot.Object) []Cause {
	for _, o := range d.List(snapshot.StatefulSets, claim.GetNamespace()) {
		spec := snapshot.As[appsv1.StatefulSet](o).Spec
		start := int(ptr.Deref(spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start)
		for _, template := range spec.VolumeClaimTemplates {
			digits, named := strings.CutPrefix(claim.GetName(), template.Name+"-"+o.GetName()+"-")
			if ordinal, err := strconv.Atoi(digits); named && err == nil && (ordinal < start || ordinal >= start+o.WantedPods()) && !claim.Terminating() {
				return claimOutlivesMember.Found(Kubectl(o.GetNamespace(), "get", "statefulsets,"+snapshot.PVCs),
					"%s is that of member %d, and %s has %d members, counted from %d", claim, ordinal, o, o.WantedPods(), start)
			}
		}
	}
	return nil
}
