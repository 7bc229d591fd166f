package kubelet

import (
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"
	kubeletapis "k8s.io/kubelet/pkg/apis"
)

// An osSwap lets a node say that it runs Linux on any host.
//
// The kubelet writes runtime.GOOS into its Node, puts it back if it is changed, and rejects a pod that
// asks for another. So the two names are exchanged in all that it reads and writes.
type osSwap struct{ node, host string }

var osLabels = []string{corev1.LabelOSStable, kubeletapis.LabelOS}

// swap is its own inverse, and so serves both directions.
func (s osSwap) swap(name string) string {
	switch name {
	case s.node:
		return s.host
	case s.host:
		return s.node
	}
	return name
}

func (s osSwap) swapLabels(labels map[string]string) {
	for _, key := range osLabels {
		if name, ok := labels[key]; ok {
			labels[key] = s.swap(name)
		}
	}
}

func (s osSwap) swapNode(node *corev1.Node) {
	s.swapLabels(node.Labels)
	node.Status.NodeInfo.OperatingSystem = s.swap(node.Status.NodeInfo.OperatingSystem)
}

// swapNodePatch takes a merge patch, strategic or not.
func (s osSwap) swapNodePatch(patch []byte) ([]byte, error) {
	var fields map[string]any
	if err := kjson.Unmarshal(patch, &fields); err != nil {
		return nil, err
	}
	paths := [][]string{{"status", "nodeInfo", "operatingSystem"}}
	for _, key := range osLabels {
		paths = append(paths, []string{"metadata", "labels", key})
	}
	for _, path := range paths {
		name, found, _ := unstructured.NestedString(fields, path...) // A null is not found, and stays.
		if !found {
			continue
		}
		if err := unstructured.SetNestedField(fields, s.swap(name), path...); err != nil {
			return nil, err
		}
	}
	return json.Marshal(fields)
}

// swapPod changes all that the kubelet compares with its node when it admits a pod.
func (s osSwap) swapPod(pod *corev1.Pod) {
	s.swapLabels(pod.Labels)
	s.swapLabels(pod.Spec.NodeSelector)
	if pod.Spec.OS != nil {
		pod.Spec.OS.Name = corev1.OSName(s.swap(string(pod.Spec.OS.Name)))
	}
	affinity := pod.Spec.Affinity
	if affinity == nil || affinity.NodeAffinity == nil || affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
		return
	}
	for _, term := range affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		for _, requirement := range term.MatchExpressions {
			if !slices.Contains(osLabels, requirement.Key) {
				continue
			}
			for i, name := range requirement.Values {
				requirement.Values[i] = s.swap(name)
			}
		}
	}
}
