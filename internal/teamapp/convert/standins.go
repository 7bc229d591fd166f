package convert

import (
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/teamapp"
)

// A stand-in starts at once, and a lab should not wait for an app that does not.
const (
	maxProbeDelay      = 1
	maxReadinessPeriod = 3
	// minProbeTimeout keeps a busy laptop from failing a probe.
	minProbeTimeout = 5
)

// imagePaths are those of the stand-in's image that a volume must not hide.
var imagePaths = []string{"/", "/bin", "/etc", labapp.Binary}

// castStandIns has the course app play each container.
func (c *conversion) castStandIns() {
	for _, w := range c.objects.Workloads() {
		for _, container := range w.Containers() {
			container.Image = labapp.StandIn
			container.ImagePullPolicy = ""
			container.WorkingDir = ""
			keepArguments(container)
			c.change(container.Lifecycle != nil, w.Object, "its lifecycle hooks are removed")
			container.Lifecycle = nil
			container.VolumeMounts = slices.DeleteFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool {
				return slices.Contains(imagePaths, path.Clean(mount.MountPath))
			})
			container.Env = slices.DeleteFunc(container.Env, func(variable corev1.EnvVar) bool { return variable.Name == "PATH" })
			for _, probe := range teamapp.Probes(container) {
				c.fitProbe(w, probe, probe == container.LivenessProbe)
			}
		}
		c.keepFilesReadable(w)
	}
}

// keepArguments drops the program, and any script.
func keepArguments(container *corev1.Container) {
	line := slices.Concat(container.Command, container.Args)
	isScript := slices.ContainsFunc(line, func(word string) bool { return slices.Contains([]string{"sh", "bash", "ash", "dash"}, path.Base(word)) })
	container.Command = nil
	if isScript {
		container.Args = nil
	} else if len(line) > len(container.Args) {
		container.Args = line[1:]
	}
	if len(container.Args) > 0 {
		container.Command = []string{labapp.StandInProgram}
	}
}

func (c *conversion) fitProbe(w teamapp.Workload, probe *corev1.Probe, isLiveness bool) {
	before := *probe
	probe.InitialDelaySeconds = min(probe.InitialDelaySeconds, maxProbeDelay)
	probe.TimeoutSeconds = max(probe.TimeoutSeconds, minProbeTimeout)
	probe.SuccessThreshold = 0
	if !isLiveness && (probe.PeriodSeconds == 0 || probe.PeriodSeconds > maxReadinessPeriod) {
		probe.PeriodSeconds = maxReadinessPeriod
	}
	if probe.FailureThreshold < 3 {
		probe.FailureThreshold = 0 // which is 3
	}
	c.change(*probe != before, w.Object, "its probes begin sooner, and wait longer for an answer")
	switch {
	case probe.Exec != nil:
		probe.Exec.Command = append([]string{labapp.StandInProbe}, probe.Exec.Command...)
	case probe.HTTPGet != nil:
		probe.HTTPGet.Host = ""
		probe.HTTPGet.HTTPHeaders = slices.DeleteFunc(probe.HTTPGet.HTTPHeaders, func(header corev1.HTTPHeader) bool { return header.Name == "User-Agent" })
	case probe.TCPSocket != nil:
		probe.TCPSocket.Host = ""
	}
}

// keepFilesReadable is for an image that ran as root, or as the files' owner. The stand-in is neither.
func (c *conversion) keepFilesReadable(w teamapp.Workload) {
	const everyoneReads = 0o444
	open := func(mode *int32, items []corev1.KeyToPath) {
		modes := []*int32{mode}
		for _, item := range items {
			modes = append(modes, item.Mode)
		}
		for _, mode := range modes {
			if mode != nil {
				*mode |= everyoneReads
			}
		}
	}
	for _, volume := range w.Template.Spec.Volumes {
		if volume.ConfigMap != nil {
			open(volume.ConfigMap.DefaultMode, volume.ConfigMap.Items)
		} else if volume.Secret != nil {
			open(volume.Secret.DefaultMode, volume.Secret.Items)
		}
	}
}
