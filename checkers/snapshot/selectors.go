package snapshot

import (
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// PodSelector is the selector of a Service or of a PDB.
func (o Object) PodSelector() labels.Selector {
	if o.Resource == Services {
		set := As[corev1.Service](o).Spec.Selector
		if len(set) == 0 {
			return labels.Nothing()
		}
		return labels.ValidatedSetSelector(set)
	}
	selector, err := metav1.LabelSelectorAsSelector(As[policyv1.PodDisruptionBudget](o).Spec.Selector)
	if err != nil {
		return labels.Nothing() // The Eviction API too skips such a PDB.
	}
	return selector
}

// SelectedPods lists the pods that a Service or a PDB selects, without those that are terminating.
func (o Object) SelectedPods() []Object {
	selector := o.PodSelector()
	return Filter(o.snapshot.List(Pods, o.GetNamespace()), func(pod Object) bool {
		return !pod.Terminating() && selector.Matches(labels.Set(pod.GetLabels()))
	})
}

// PDBsSelecting lists the PDBs of a namespace that select a pod with these labels.
func (s *Snapshot) PDBsSelecting(namespace string, podLabels labels.Set) []Object {
	return Filter(s.List(PDBs, namespace), func(pdb Object) bool { return pdb.PodSelector().Matches(podLabels) })
}

// PDBs lists those that select a pod.
func (o Object) PDBs() []Object {
	return o.snapshot.PDBsSelecting(o.GetNamespace(), o.GetLabels())
}
