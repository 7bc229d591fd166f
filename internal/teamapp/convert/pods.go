package convert

import (
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/internal/teamapp"
)

const (
	maxReplicas = 2
	// maxMembers is higher, since a quorum takes three.
	maxMembers = 3
)

// baselineCapabilities are those that the node guard lets a container add.
var baselineCapabilities = strings.Fields("AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT")

// fitPods takes out what a lab's nodes cannot give.
func (c *conversion) fitPods() {
	for _, w := range c.objects.Workloads() {
		c.fitController(w)
		c.fitPlacement(w)
		c.keepOffTheNode(w)
		c.fitVolumes(w)
		w.Template.Spec.ImagePullSecrets = nil
	}
	for _, account := range teamapp.All[*corev1.ServiceAccount](c.objects) {
		account.ImagePullSecrets = nil
		account.Secrets = nil
	}
	for _, claim := range teamapp.All[*corev1.PersistentVolumeClaim](c.objects) {
		c.fitClaim(claim, claim)
	}
}

func (c *conversion) fitController(w teamapp.Workload) {
	const fewer = "it has fewer replicas"
	switch o := w.Object.(type) {
	case *appsv1.Deployment:
		c.change(w.Replicas > maxReplicas, o, fewer)
		o.Spec.Replicas = new(min(w.Replicas, maxReplicas))
		o.Spec.Paused = false
		o.Spec.MinReadySeconds = 0
	case *appsv1.StatefulSet:
		c.change(w.Replicas > maxMembers, o, fewer)
		o.Spec.Replicas = new(min(w.Replicas, maxMembers))
		o.Spec.MinReadySeconds = 0
		o.Spec.UpdateStrategy = appsv1.StatefulSetUpdateStrategy{} // With a partition or OnDelete, a fix would not roll out.
	case *appsv1.DaemonSet:
		o.Spec.MinReadySeconds = 0
		o.Spec.UpdateStrategy = appsv1.DaemonSetUpdateStrategy{}
	case *batchv1.Job:
		o.Spec = batchv1.JobSpec{Template: o.Spec.Template, BackoffLimit: o.Spec.BackoffLimit}
		maps.DeleteFunc(o.Spec.Template.Labels, func(key, _ string) bool {
			return strings.HasSuffix(key, "controller-uid") || strings.HasSuffix(key, "job-name")
		})
	case *batchv1.CronJob:
		if ptr.Deref(o.Spec.Suspend, false) {
			c.remove(o, "it is suspended")
		}
	}
}

func (c *conversion) fitPlacement(w teamapp.Workload) {
	pod := &w.Template.Spec
	placed := len(pod.NodeSelector)+len(pod.Tolerations)+len(pod.TopologySpreadConstraints)+len(pod.SchedulingGates) > 0 ||
		pod.Affinity.Size() > 0 || pod.NodeName != "" || pod.PriorityClassName != "" || pod.RuntimeClassName != nil
	c.change(placed, w.Object, "its rules for placement are removed, since the nodes are others")
	pod.NodeSelector = nil
	pod.Tolerations = nil
	pod.TopologySpreadConstraints = nil
	pod.SchedulingGates = nil
	pod.Affinity = nil
	pod.NodeName = ""
	pod.SchedulerName = ""
	pod.PriorityClassName = ""
	pod.Priority = nil
	pod.RuntimeClassName = nil
	c.change(len(pod.ReadinessGates) > 0, w.Object, "its readiness gates are removed")
	pod.ReadinessGates = nil
	ownDNS := len(pod.HostAliases) > 0 || pod.DNSPolicy == corev1.DNSDefault || pod.DNSPolicy == corev1.DNSNone
	c.change(ownDNS, w.Object, "it uses the cluster's DNS alone")
	pod.HostAliases = nil
	pod.DNSPolicy = ""
	if ownDNS {
		pod.DNSConfig = nil
	}
}

func (c *conversion) keepOffTheNode(w teamapp.Workload) {
	pod := &w.Template.Spec
	reaches := pod.HostNetwork || pod.HostPID || pod.HostIPC
	pod.HostNetwork = false
	pod.HostPID = false
	pod.HostIPC = false
	if security := pod.SecurityContext; security != nil {
		reaches = reaches || len(security.Sysctls) > 0
		security.Sysctls = nil
		security.SELinuxOptions = nil
		security.AppArmorProfile = nil
		useDefaultProfile(security.SeccompProfile)
	}
	maps.DeleteFunc(w.Template.Annotations, func(key, _ string) bool { return strings.Contains(key, "apparmor.security") })
	for _, container := range w.Containers() {
		for i, port := range container.Ports {
			reaches = reaches || port.HostPort != 0
			container.Ports[i].HostPort = 0
		}
		for i := range container.VolumeMounts {
			container.VolumeMounts[i].MountPropagation = nil
		}
		container.VolumeDevices = nil
		reaches = dropPrivileges(container.SecurityContext) || reaches
	}
	c.change(reaches, w.Object, "its access to the node, such as privileges, capabilities and host ports, is removed")
}

func useDefaultProfile(profile *corev1.SeccompProfile) {
	if profile != nil {
		*profile = corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault}
	}
}

// dropPrivileges reports whether there were any.
func dropPrivileges(security *corev1.SecurityContext) bool {
	if security == nil {
		return false
	}
	had := ptr.Deref(security.Privileged, false)
	if had {
		security.Privileged = nil
	}
	security.ProcMount = nil
	security.SELinuxOptions = nil
	security.AppArmorProfile = nil
	useDefaultProfile(security.SeccompProfile)
	if capabilities := security.Capabilities; capabilities != nil {
		before := len(capabilities.Add)
		capabilities.Add = slices.DeleteFunc(capabilities.Add, func(name corev1.Capability) bool { return !slices.Contains(baselineCapabilities, string(name)) })
		had = had || len(capabilities.Add) < before
	}
	return had
}

func (c *conversion) fitVolumes(w teamapp.Workload) {
	for i := range w.Template.Spec.Volumes {
		v := &w.Template.Spec.Volumes[i]
		kept := v.ConfigMap != nil || v.Secret != nil || v.Projected != nil || v.DownwardAPI != nil || v.PersistentVolumeClaim != nil
		if kept {
			continue
		}
		c.change(v.EmptyDir == nil && v.VolumeSource != corev1.VolumeSource{}, w.Object, "a volume of the node or of a storage system is an emptyDir")
		medium := corev1.StorageMediumDefault
		if v.EmptyDir != nil && v.EmptyDir.Medium == corev1.StorageMediumMemory {
			medium = corev1.StorageMediumMemory
		}
		v.VolumeSource = corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{Medium: medium}}
	}
	for i := range w.Claims {
		w.Claims[i].ObjectMeta = metav1.ObjectMeta{Name: w.Claims[i].Name, Labels: w.Claims[i].Labels}
		c.fitClaim(w.Object, &w.Claims[i])
	}
}

// fitClaim asks for the one kind of volume that the lab's provisioner makes.
func (c *conversion) fitClaim(owner teamapp.Object, claim *corev1.PersistentVolumeClaim) {
	before := claim.Spec
	size := before.Resources.Requests[corev1.ResourceStorage]
	if size.IsZero() {
		size = resource.MustParse("1Gi")
	}
	claim.Spec = corev1.PersistentVolumeClaimSpec{
		AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: size}},
	}
	differs := before.StorageClassName != nil || len(before.AccessModes) > 0 && !slices.Equal(before.AccessModes, claim.Spec.AccessModes)
	c.change(differs, owner, "its PVC has the default class, and is ReadWriteOnce")
}
