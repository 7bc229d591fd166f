package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Without wants a workload's pods to do without some features.
type Without struct {
	Workload snapshot.Ref `toml:"workload"`
	Features []string     `toml:"features"`
}

// A feature is something that a brief can rule out for a workload.
type feature struct {
	what string // follows "with no"
	// find says how a workload has it, or is empty.
	find func(in *Input, workload snapshot.Object, pod *corev1.Pod) string
}

var features = map[string]feature{
	"host-aliases":             {"hostAliases", inTemplate(hostAliases)},
	"host-namespaces":          {"access to the node's network, processes or IPC", inTemplate(hostNamespaces)},
	"host-path":                {"hostPath volume", inTemplate(hostPath)},
	"privileges":               {"privileged container or added capability", inTemplate(privileges)},
	"root-user":                {"container that runs as root", inTemplate(rootUser)},
	"exec-hooks":               {"exec probe or postStart command", inTemplate(execHooks)},
	"node-name":                {"nodeName", inTemplate(nodeName)},
	"named-nodes":              {"tie to nodes by their names", inPodToPlace(namedNodes)},
	"node-selection":           {"nodeSelector or node affinity", inPodToPlace(nodeSelection)},
	"pod-affinity":             {"pod affinity or anti-affinity", inPodToPlace(podAffinity)},
	"hard-spread":              {"spread constraint that is DoNotSchedule", inPodToPlace(hardSpread)},
	"control-plane-toleration": {"toleration for the control plane", inPodToPlace(controlPlaneToleration)},
	"control-plane":            {"pod on the control plane", onControlPlane},
	"manual-endpoints":         {"endpoints in its namespace that were written by hand", besideManualEndpoints},
	"token":                    {"ServiceAccount token, now or in a new pod", hasToken},
}

func inTemplate(find func(*corev1.Pod) string) func(*Input, snapshot.Object, *corev1.Pod) string {
	return func(_ *Input, _ snapshot.Object, pod *corev1.Pod) string { return find(pod) }
}

func inPodToPlace(find func(*corev1.Pod) string) func(*Input, snapshot.Object, *corev1.Pod) string {
	return func(_ *Input, workload snapshot.Object, template *corev1.Pod) string {
		if found := find(template); found != "" {
			return found
		}
		if found := find(workload.PodToPlace()); found != "" {
			return "gets a pod from admission that " + found
		}
		return ""
	}
}

// TemplateHas is true if a pod's spec has one of the features that a team's manifests may keep.
func TemplateHas(feature string, spec corev1.PodSpec) bool {
	pod := &corev1.Pod{Spec: spec}
	return feature == "privileges" && privileges(pod) != "" || feature == "root-user" && rootUser(pod) != ""
}

func (c Without) Validate(file *tomlfile.File, path string) {
	RequireWorkload(file, path+".workload", c.Workload)
	known := slices.Sorted(maps.Keys(features))
	if len(c.Features) == 0 {
		file.Reject(path+".features", "needs one or more of: "+strings.Join(known, ", "))
	}
	requireAmong(file, path+".features", "feature", c.Features, known)
}

func (c Without) Judge(in *Input) *Failure {
	key := c.Workload.Key()
	for _, name := range c.Features {
		expected := key.String() + " with no " + features[name].what
		o, ok := in.Find(key)
		if !ok {
			return Missing(in, key, expected)
		}
		found := features[name].find(in, o, o.TemplatePod())
		if found == "" {
			continue
		}
		failure := &Failure{Expected: expected, Observed: o.String() + " " + found}
		switch name {
		case "host-aliases":
			failure.Causes = diagnose.OverriddenName(o, o.TemplatePod())
		case "token": // This and the next look at pods, which a rollout may be about to replace.
			failure.Causes = append(in.Diagnoser.Diagnose(o), in.Diagnoser.MountedToken(o)...)
			failure.Awaiting = key.Namespace
		case "control-plane":
			failure.Awaiting = key.Namespace
		}
		return failure
	}
	return nil
}

func hostAliases(pod *corev1.Pod) string {
	if len(pod.Spec.HostAliases) == 0 {
		return ""
	}
	alias := pod.Spec.HostAliases[0]
	return fmt.Sprintf("has %s for %s in hostAliases", alias.IP, strings.Join(alias.Hostnames, ", "))
}

func hostNamespaces(pod *corev1.Pod) string {
	switch {
	case pod.Spec.HostNetwork:
		return "has hostNetwork: true"
	case pod.Spec.HostPID:
		return "has hostPID: true"
	case pod.Spec.HostIPC:
		return "has hostIPC: true"
	}
	return ""
}

func hostPath(pod *corev1.Pod) string {
	for _, volume := range pod.Spec.Volumes {
		if volume.HostPath != nil {
			return fmt.Sprintf("has the volume %s, with hostPath %s", volume.Name, volume.HostPath.Path)
		}
	}
	return ""
}

func privileges(pod *corev1.Pod) string {
	for _, c := range snapshot.Containers(pod) {
		security := ptr.Deref(c.SecurityContext, corev1.SecurityContext{})
		if ptr.Deref(security.Privileged, false) {
			return "has privileged: true in container " + c.Name
		}
		if added := ptr.Deref(security.Capabilities, corev1.Capabilities{}).Add; len(added) > 0 {
			return fmt.Sprintf("adds the capabilities %s in container %s", added, c.Name)
		}
	}
	return ""
}

func rootUser(pod *corev1.Pod) string {
	for _, c := range snapshot.Containers(pod) {
		own := ptr.Deref(c.SecurityContext, corev1.SecurityContext{}).RunAsUser
		inherited := ptr.Deref(pod.Spec.SecurityContext, corev1.PodSecurityContext{}).RunAsUser
		user := cmp.Or(own, inherited)
		image, _ := labapp.FindImage(c.Image) // The user of any other image is not known.
		if user != nil && *user == 0 || user == nil && image.User == "0" {
			return "runs container " + c.Name + " as user 0"
		}
	}
	return ""
}

// execHooks lets preStop pass, which runs only when the pod is on its way out.
func execHooks(pod *corev1.Pod) string {
	for _, c := range snapshot.Containers(pod) {
		if c.Lifecycle != nil {
			c.Lifecycle.PreStop = nil
		}
		if commands := snapshot.ExecHooks(c); len(commands) > 0 {
			return fmt.Sprintf("runs %q in container %s, in a probe or a hook", commands[0], c.Name)
		}
	}
	return ""
}

func nodeName(pod *corev1.Pod) string {
	if pod.Spec.NodeName != "" {
		return "has nodeName: " + pod.Spec.NodeName
	}
	return ""
}

func nodeAffinityOf(pod *corev1.Pod) corev1.NodeAffinity {
	return ptr.Deref(ptr.Deref(pod.Spec.Affinity, corev1.Affinity{}).NodeAffinity, corev1.NodeAffinity{})
}

func namedNodes(pod *corev1.Pod) string {
	if name := cmp.Or(pod.Spec.NodeName, pod.Spec.NodeSelector[corev1.LabelHostname]); name != "" {
		return "names the node " + name
	}
	required := ptr.Deref(nodeAffinityOf(pod).RequiredDuringSchedulingIgnoredDuringExecution, corev1.NodeSelector{})
	for _, term := range required.NodeSelectorTerms {
		for _, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			if r.Operator == corev1.NodeSelectorOpIn && (r.Key == corev1.LabelHostname || r.Key == metav1.ObjectNameField) {
				return "names the nodes " + strings.Join(r.Values, ", ")
			}
		}
	}
	return ""
}

func nodeSelection(pod *corev1.Pod) string {
	affinity := nodeAffinityOf(pod)
	switch {
	case len(pod.Spec.NodeSelector) > 0:
		return "has the nodeSelector " + diagnose.FormatLabels(pod.Spec.NodeSelector)
	case affinity.RequiredDuringSchedulingIgnoredDuringExecution != nil || len(affinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0:
		return "has a node affinity"
	}
	return ""
}

func podAffinity(pod *corev1.Pod) string {
	affinity := ptr.Deref(pod.Spec.Affinity, corev1.Affinity{})
	switch {
	case affinity.PodAffinity.Size() > 0:
		return "has a pod affinity"
	case affinity.PodAntiAffinity.Size() > 0:
		return "has a pod anti-affinity"
	}
	return ""
}

func hardSpread(pod *corev1.Pod) string {
	for _, constraint := range pod.Spec.TopologySpreadConstraints {
		if constraint.WhenUnsatisfiable == corev1.DoNotSchedule {
			return "has such a constraint over " + constraint.TopologyKey
		}
	}
	return ""
}

func controlPlaneToleration(pod *corev1.Pod) string {
	taint := corev1.Taint{Key: "node-role.kubernetes.io/control-plane", Effect: corev1.TaintEffectNoSchedule}
	if snapshot.Tolerates(pod, taint) {
		return "tolerates the taint " + taint.ToString()
	}
	return ""
}

func onControlPlane(_ *Input, workload snapshot.Object, _ *corev1.Pod) string {
	for _, pod := range workload.CurrentPods() {
		if pod.Pod().Spec.NodeName == blueprint.ControlPlane {
			return "has " + pod.String() + " on the control plane"
		}
	}
	return ""
}

func besideManualEndpoints(in *Input, workload snapshot.Object, _ *corev1.Pod) string {
	manual := snapshot.Filter(in.List(snapshot.EndpointSlices, workload.GetNamespace()), func(slice snapshot.Object) bool {
		return isManualSlice(slice) && len(snapshot.As[discoveryv1.EndpointSlice](slice).Endpoints) > 0
	})
	if len(manual) > 0 {
		return "shares its namespace with " + listObjects(manual)
	}
	return ""
}

func hasToken(in *Input, workload snapshot.Object, template *corev1.Pod) string {
	for _, ref := range snapshot.ConfigRefs(template) {
		o, ok := in.Get(ref.Resource, template.Namespace, ref.Name)
		if ok && ref.Resource == snapshot.Secrets && snapshot.As[corev1.Secret](o).Type == corev1.SecretTypeServiceAccountToken {
			return "asks for " + o.String() + ", which holds a token"
		}
	}
	if len(snapshot.TokenVolumes(workload.NextPod().Pod())) > 0 {
		return "would get a token in its next pod"
	}
	for _, pod := range workload.Pods() {
		if len(snapshot.TokenVolumes(pod.Pod())) > 0 {
			return "has " + pod.String() + ", which was created with a token and keeps it"
		}
	}
	return ""
}
