package embedded

import (
	"context"
	goruntime "runtime"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/warning"
	"k8s.io/kubernetes/pkg/apis/apps"
	"k8s.io/kubernetes/pkg/apis/batch"
	"k8s.io/kubernetes/pkg/apis/core"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/cluster/embedded/internal/cri"
	"github.com/podschool/podschool/cluster/embedded/internal/nameserver"
)

// limitationWarner warns about whatever is stored but has no effect here. kubectl prints the warning at once.
type limitationWarner struct{ *admission.Handler }

func (limitationWarner) Validate(ctx context.Context, request admission.Attributes, _ admission.ObjectInterfaces) error {
	var found limitations
	switch request.GetSubresource() {
	case "":
		found = limitationsOf(request.GetObject())
	case "ephemeralcontainers":
		if pod, ok := request.GetObject().(*core.Pod); ok {
			for _, c := range pod.Spec.EphemeralContainers {
				found.addImage(c.Image)
			}
		}
	case "resize":
		// Upstream's kubelet has the code for it only on Linux.
		found.add(goruntime.GOOS != "linux", "resizes a running container only on Linux")
	}
	for _, limitation := range found {
		warning.AddWarning(ctx, "", "the embedded cluster "+limitation+"; --cluster kind has no such limit")
	}
	return nil
}

// limitations are the ends of sentences that begin with "the embedded cluster".
type limitations []string

func (l *limitations) add(applies bool, limitation string) {
	if applies {
		*l = append(*l, limitation)
	}
}

// addImage leaves out the name server, which the nodes hold although it is no stand-in.
func (l *limitations) addImage(image string) {
	isNameServer := strings.HasPrefix(image, nameserver.Repository+":")
	l.add(cri.NeedsRegistry(image) && !isNameServer, "has no registry, and cannot run the image "+image)
}

func limitationsOf(object runtime.Object) limitations {
	var found limitations
	switch o := object.(type) {
	case *core.PersistentVolume:
		found.add(o.Spec.HostPath == nil, "mounts no PersistentVolume but a hostPath, which is a folder of the node")
	case *core.Pod:
		return podLimitations(o.Spec)
	case *apps.Deployment:
		return podLimitations(o.Spec.Template.Spec)
	case *apps.ReplicaSet:
		return podLimitations(o.Spec.Template.Spec)
	case *apps.StatefulSet:
		return podLimitations(o.Spec.Template.Spec)
	case *apps.DaemonSet:
		return podLimitations(o.Spec.Template.Spec)
	case *batch.Job:
		return podLimitations(o.Spec.Template.Spec)
	case *batch.CronJob:
		return podLimitations(o.Spec.JobTemplate.Spec.Template.Spec)
	}
	return found
}

func podLimitations(pod core.PodSpec) limitations {
	var found limitations
	for _, v := range pod.Volumes {
		mountable := v.EmptyDir != nil || v.ConfigMap != nil || v.Secret != nil || v.Projected != nil || v.DownwardAPI != nil ||
			v.HostPath != nil || v.PersistentVolumeClaim != nil || v.Ephemeral != nil
		found.add(!mountable, "cannot mount volume "+v.Name)
		found.add(v.EmptyDir != nil && v.EmptyDir.SizeLimit != nil, "does not enforce sizeLimit")
	}
	for _, c := range slices.Concat(pod.InitContainers, pod.Containers) {
		found.addImage(c.Image)
		_, limitsDisk := c.Resources.Limits[core.ResourceEphemeralStorage]
		found.add(limitsDisk, "does not enforce a limit on ephemeral-storage")
		hasHostPort := slices.ContainsFunc(c.Ports, func(p core.ContainerPort) bool { return p.HostPort != 0 })
		found.add(hasHostPort && !pod.HostNetwork, "ignores hostPort")
		security := ptr.Deref(c.SecurityContext, core.SecurityContext{})
		found.add(ptr.Deref(security.Privileged, false), "gives a privileged container nothing more")
	}
	found.add(pod.HostPID, "has no processes of the node to show for hostPID")
	found.add(pod.Resources != nil && len(pod.Resources.Limits) > 0, "does not enforce the limits of a whole pod")
	found.add(pod.SecurityContext != nil && len(pod.SecurityContext.Sysctls) > 0, "ignores sysctls")
	return found
}
