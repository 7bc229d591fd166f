package kubelet

import (
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

// The kubelet admits a pod that asks for a feature of the kernel only if the host has it. None has any
// effect on an embedded container, so such a pod runs on every host.

// safeSysctls are those that upstream allows by default, but only on a recent Linux.
var safeSysctls = []string{
	"kernel.shm_rmid_forced",
	"net.ipv4.ip_local_port_range", "net.ipv4.ip_local_reserved_ports", "net.ipv4.ip_unprivileged_port_start", "net.ipv4.ping_group_range",
	"net.ipv4.tcp_fin_timeout", "net.ipv4.tcp_keepalive_intvl", "net.ipv4.tcp_keepalive_probes", "net.ipv4.tcp_keepalive_time",
	"net.ipv4.tcp_notsent_lowat", "net.ipv4.tcp_rmem", "net.ipv4.tcp_slow_start_after_idle", "net.ipv4.tcp_syncookies", "net.ipv4.tcp_wmem",
}

// dropKernelFeatures takes AppArmor and the resources of the whole pod out of the kubelet's copy.
func dropKernelFeatures(pod *corev1.Pod) {
	pod.Spec.Resources = nil
	if pod.Spec.SecurityContext != nil {
		pod.Spec.SecurityContext.AppArmorProfile = nil
	}
	podutil.VisitContainers(&pod.Spec, podutil.AllContainers, func(c *corev1.Container, _ podutil.ContainerType) bool {
		if c.SecurityContext != nil {
			c.SecurityContext.AppArmorProfile = nil
		}
		return true
	})
	maps.DeleteFunc(pod.Annotations, func(key, _ string) bool {
		return strings.HasPrefix(key, corev1.DeprecatedAppArmorBetaContainerAnnotationKeyPrefix)
	})
}
