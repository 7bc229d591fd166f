package check

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

var protectionLost = diagnose.Define(diagnose.Mechanism{
	ID:   "protection-missing",
	Gist: "a protection that is missing",
	Why:  "Taking a protection away can hide a fault. It leaves the app open to the failure that the protection was there for.",
})

// Protected wants a container to have some protections, with any values that leave them working.
type Protected struct {
	ContainerRef
	By         []string `toml:"by"`
	Secret     []string `toml:"secret"`     // environment variables that must come from a Secret
	Persistent []string `toml:"persistent"` // directories that must be on a PVC
}

// A protection is a setting of a container, or of its pod.
type protection struct {
	what string // follows "has" and "lacks"
	has  func(pod *corev1.PodSpec, c corev1.Container) bool
}

var protections = map[string]protection{
	"readiness-probe": {"a readiness probe that can fail within five minutes", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return canFail(c.ReadinessProbe)
	}},
	"liveness-probe": {"a liveness probe that can fail within five minutes", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return canFail(c.LivenessProbe)
	}},
	"cpu-request": {"a CPU request", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return isRequested(c, corev1.ResourceCPU)
	}},
	"memory-request": {"a memory request", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return isRequested(c, corev1.ResourceMemory)
	}},
	"memory-limit": {"a memory limit", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return !c.Resources.Limits.Memory().IsZero()
	}},
	"non-root": {"runAsNonRoot: true", func(pod *corev1.PodSpec, c corev1.Container) bool {
		return ptr.Deref(cmp.Or(securityOf(c).RunAsNonRoot, podSecurityOf(pod).RunAsNonRoot), false)
	}},
	"read-only-root": {"readOnlyRootFilesystem: true", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return ptr.Deref(securityOf(c).ReadOnlyRootFilesystem, false)
	}},
	"no-escalation": {"allowPrivilegeEscalation: false", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return !ptr.Deref(securityOf(c).AllowPrivilegeEscalation, true)
	}},
	"no-capabilities": {"ALL in capabilities.drop", func(_ *corev1.PodSpec, c corev1.Container) bool {
		return slices.Contains(ptr.Deref(securityOf(c).Capabilities, corev1.Capabilities{}).Drop, "ALL")
	}},
	"seccomp": {"a seccomp profile", func(pod *corev1.PodSpec, c corev1.Container) bool {
		profile := cmp.Or(securityOf(c).SeccompProfile, podSecurityOf(pod).SeccompProfile)
		return profile != nil && profile.Type != corev1.SeccompProfileTypeUnconfined
	}},
	"no-token": {"automountServiceAccountToken: false", func(pod *corev1.PodSpec, _ corev1.Container) bool {
		return !ptr.Deref(pod.AutomountServiceAccountToken, true)
	}},
	"node-selection": {"a nodeSelector or a required node affinity", func(pod *corev1.PodSpec, _ corev1.Container) bool {
		return len(pod.NodeSelector) > 0 || nodeAffinityOf(&corev1.Pod{Spec: *pod}).RequiredDuringSchedulingIgnoredDuringExecution != nil
	}},
}

var networkClient = regexp.MustCompile(`\b(wget|curl|nc|stand-in-probe)\b`)

// canFail is false of a probe that never asks the app, or that takes so long to give up that it is as good as off.
func canFail(probe *corev1.Probe) bool {
	const mostSeconds = 300
	if probe == nil {
		return false
	}
	if probe.Exec != nil && !networkClient.MatchString(strings.Join(probe.Exec.Command, " ")) {
		return false
	}
	return int64(probe.InitialDelaySeconds)+int64(probe.PeriodSeconds)*int64(probe.FailureThreshold) <= mostSeconds
}

// isRequested counts a limit too, which becomes the request of a pod that has none.
func isRequested(c corev1.Container, name corev1.ResourceName) bool {
	amount, given := c.Resources.Requests[name]
	if !given {
		amount = c.Resources.Limits[name]
	}
	return !amount.IsZero()
}

func securityOf(c corev1.Container) corev1.SecurityContext {
	return ptr.Deref(c.SecurityContext, corev1.SecurityContext{})
}

func podSecurityOf(pod *corev1.PodSpec) corev1.PodSecurityContext {
	return ptr.Deref(pod.SecurityContext, corev1.PodSecurityContext{})
}

// ProtectionsOf lists what `by` could ask of a container as it is.
func ProtectionsOf(pod *corev1.PodSpec, c corev1.Container) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(protections)), func(name string) bool { return !protections[name].has(pod, c) })
}

// PersistentDirs lists a container's mounts that are on a PVC. Claims names the volumes that a StatefulSet adds.
func PersistentDirs(pod *corev1.PodSpec, claims []corev1.PersistentVolumeClaim, c corev1.Container) []string {
	var dirs []string
	for _, mount := range c.VolumeMounts {
		ownVolume := slices.ContainsFunc(pod.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name && v.PersistentVolumeClaim != nil })
		fromTemplate := slices.ContainsFunc(claims, func(claim corev1.PersistentVolumeClaim) bool { return claim.Name == mount.Name })
		if ownVolume || fromTemplate {
			dirs = append(dirs, path.Join("/", mount.MountPath))
		}
	}
	return dirs
}

func (c Protected) Validate(file *tomlfile.File, path string) {
	c.ContainerRef.Validate(file, path)
	if len(c.By)+len(c.Secret)+len(c.Persistent) == 0 {
		file.Reject(path, "needs by, secret or persistent")
	}
	requireAmong(file, path+".by", "protection", c.By, slices.Sorted(maps.Keys(protections)))
}

func (c Protected) Judge(in *Input) *Failure {
	o, container, failure := c.find(in, c.String()+" with its protections")
	if failure != nil {
		return failure
	}
	if lacked := c.firstLacked(o, container); lacked != "" {
		return c.lacks(in, o, lacked)
	}
	return c.judgeSecrets(in, o, container)
}

func (c Protected) lacks(in *Input, o snapshot.Object, what string) *Failure {
	return objectFailure(in, protectionLost, o, c.String()+" has "+what, c.String()+" lacks "+what)
}

func (c Protected) judgeSecrets(in *Input, o snapshot.Object, container corev1.Container) *Failure {
	variables := in.Environment(o.GetNamespace(), container)
	for _, name := range c.Secret {
		variable := variables[name]
		// One that is not set at all leaks nothing, and fails in another way.
		if variable.Value == "" || variable.From.Resource == snapshot.Secrets {
			continue
		}
		// The general reason would not fit, since a lab may begin like this.
		failure := c.lacks(in, o, "a Secret as the source of "+name)
		failure.Causes[0].Why = "Everyone who may view a pod template or a ConfigMap can read a value in it. A Secret is a separate kind, with permissions of its own."
		failure.Causes[0].Section = "config/protecting-secrets"
		return failure
	}
	return nil
}

func (c Protected) firstLacked(o snapshot.Object, container corev1.Container) string {
	pod := &o.TemplatePod().Spec
	for _, name := range c.By {
		if !protections[name].has(pod, container) {
			return protections[name].what
		}
	}
	persistent := PersistentDirs(pod, snapshot.As[claimTemplates](o).Spec.VolumeClaimTemplates, container)
	for _, dir := range c.Persistent {
		if !slices.Contains(persistent, dir) {
			return "a PVC at " + dir
		}
	}
	return ""
}

// claimTemplates is empty for any workload but a StatefulSet.
type claimTemplates struct {
	Spec struct {
		VolumeClaimTemplates []corev1.PersistentVolumeClaim `json:"volumeClaimTemplates"`
	} `json:"spec"`
}
