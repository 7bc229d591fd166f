// Package probes carries the kubelet's network probes and hooks into the pod network.
//
// The kubelet would dial them from the host, where a pod's address means nothing,
// and where a probe's host field could reach anything. So in the kubelet's copy of
// a pod they become exec actions, which the runtime answers in upstream's words.
package probes

import (
	"encoding/base64"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
)

const command = "podschool-network-action"

// An Action is a network probe or hook.
type Action struct {
	corev1.ProbeHandler
	Hook  bool
	Ports []corev1.ContainerPort // for a port given by name
}

// Rewrite returns a copy of pod that makes the kubelet dial nothing.
func Rewrite(pod *corev1.Pod) *corev1.Pod {
	pod = pod.DeepCopy()
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for _, c := range containers {
			for _, probe := range []*corev1.Probe{c.StartupProbe, c.ReadinessProbe, c.LivenessProbe} {
				if probe != nil && probe.Exec == nil {
					action := Action{ProbeHandler: probe.ProbeHandler, Ports: c.Ports}
					probe.ProbeHandler = corev1.ProbeHandler{Exec: action.exec()}
				}
			}
			if c.Lifecycle == nil {
				continue
			}
			for _, hook := range []*corev1.LifecycleHandler{c.Lifecycle.PostStart, c.Lifecycle.PreStop} {
				if hook != nil && hook.HTTPGet != nil {
					action := Action{ProbeHandler: corev1.ProbeHandler{HTTPGet: hook.HTTPGet}, Hook: true, Ports: c.Ports}
					*hook = corev1.LifecycleHandler{Exec: action.exec()}
				}
			}
		}
	}
	return pod
}

// exec encodes the action, so that the kubelet expands no $(VARIABLE) in it.
func (a Action) exec() *corev1.ExecAction {
	encoded, _ := json.Marshal(a) // API types always marshal.
	return &corev1.ExecAction{Command: []string{command, base64.StdEncoding.EncodeToString(encoded)}}
}

// Parse recognises a command that Rewrite made.
func Parse(args []string) (Action, bool) {
	var action Action
	if len(args) != 2 || args[0] != command {
		return action, false
	}
	encoded, err := base64.StdEncoding.DecodeString(args[1])
	if err != nil {
		return action, false
	}
	err = json.Unmarshal(encoded, &action)
	return action, err == nil
}
