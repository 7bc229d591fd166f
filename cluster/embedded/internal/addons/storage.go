package addons

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-helpers/storage/volume"
)

const (
	// Provisioner is the name that kind's default StorageClass gives.
	Provisioner = "rancher.io/local-path"
	volumesDir  = "var/local-path-provisioner"
)

// Storage gives each PVC a folder on the node that the scheduler picked for its first pod.
type Storage struct {
	Client kubernetes.Interface
	Events record.EventRecorder
	Nodes  map[string]*os.Root // what hostPath calls /, by node
}

// Watch takes effect when the informers are started. What fails is tried again at their next resync.
func (s Storage) Watch(ctx context.Context, factory informers.SharedInformerFactory) error {
	core := factory.Core().V1()
	return errors.Join(
		onChange(core.PersistentVolumeClaims().Informer(), func(claim *corev1.PersistentVolumeClaim) {
			if err := s.provision(ctx, claim); err != nil {
				s.Events.Eventf(claim, corev1.EventTypeWarning, "ProvisioningFailed", "failed to provision volume with StorageClass %q: %v", volume.GetPersistentVolumeClaimClass(claim), err)
			}
		}),
		onChange(core.PersistentVolumes().Informer(), func(pv *corev1.PersistentVolume) {
			if err := s.reclaim(ctx, pv); err != nil && !apierrors.IsNotFound(err) {
				s.Events.Event(pv, corev1.EventTypeWarning, "VolumeFailedDelete", err.Error())
			}
		}),
	)
}

func onChange[T any](informer cache.SharedIndexInformer, handle func(T)) error {
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { handle(object.(T)) },
		UpdateFunc: func(_, object any) { handle(object.(T)) },
	})
	return err
}

func (s Storage) provision(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	name := "pvc-" + string(claim.UID)
	node := claim.Annotations[volume.AnnSelectedNode]
	if claim.Spec.VolumeName != "" || claim.DeletionTimestamp != nil || claim.Annotations[volume.AnnStorageProvisioner] != Provisioner {
		return nil
	}
	if _, err := s.Client.CoreV1().PersistentVolumes().Get(ctx, name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return err
	}
	class, err := s.Client.StorageV1().StorageClasses().Get(ctx, volume.GetPersistentVolumeClaimClass(claim), metav1.GetOptions{})
	if err != nil {
		return err
	}
	s.Events.Eventf(claim, corev1.EventTypeNormal, "Provisioning", "External provisioner is provisioning volume for claim %q", claim.Namespace+"/"+claim.Name)
	if slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteMany) || slices.Contains(claim.Spec.AccessModes, corev1.ReadOnlyMany) {
		return errors.New("NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes")
	}
	disk := s.Nodes[node]
	if disk == nil {
		return errors.New("configuration error, no node was specified")
	}
	dir := path.Join(volumesDir, fmt.Sprintf("%s_%s_%s", name, claim.Namespace, claim.Name))
	if err := disk.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := disk.Chmod(dir, 0o777); err != nil {
		return err
	}
	pv := &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{volume.AnnDynamicallyProvisioned: Provisioner}},
		Spec: corev1.PersistentVolumeSpec{
			Capacity: claim.Spec.Resources.Requests, AccessModes: claim.Spec.AccessModes,
			StorageClassName: class.Name, PersistentVolumeReclaimPolicy: *class.ReclaimPolicy,
			ClaimRef:               &corev1.ObjectReference{APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
			PersistentVolumeSource: corev1.PersistentVolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: "/" + dir, Type: new(corev1.HostPathDirectoryOrCreate)}},
			NodeAffinity: &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
				MatchExpressions: []corev1.NodeSelectorRequirement{{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpIn, Values: []string{node}}},
			}}}},
		},
	}
	if _, err := s.Client.CoreV1().PersistentVolumes().Create(ctx, pv, metav1.CreateOptions{}); err != nil {
		return err
	}
	s.Events.Eventf(claim, corev1.EventTypeNormal, "ProvisioningSucceeded", "Successfully provisioned volume %s", name)
	return nil
}

// reclaim uses only the last part of the volume's path, which a cluster admin may have written by hand.
func (s Storage) reclaim(ctx context.Context, pv *corev1.PersistentVolume) error {
	if pv.Status.Phase != corev1.VolumeReleased || pv.Spec.PersistentVolumeReclaimPolicy != corev1.PersistentVolumeReclaimDelete ||
		pv.Annotations[volume.AnnDynamicallyProvisioned] != Provisioner || pv.Spec.HostPath == nil {
		return nil
	}
	name := path.Base(pv.Spec.HostPath.Path)
	if strings.HasPrefix(name, pv.Name+"_") {
		for _, disk := range s.Nodes {
			if err := disk.RemoveAll(path.Join(volumesDir, name)); err != nil {
				return err
			}
		}
	}
	return s.Client.CoreV1().PersistentVolumes().Delete(ctx, pv.Name, metav1.DeleteOptions{})
}
