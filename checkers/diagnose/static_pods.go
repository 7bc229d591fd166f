package diagnose

import (
	"encoding/json"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

const (
	manifestsDir = "/etc/kubernetes/manifests"

	// findManifest prints when a program's manifest was changed, and its path. The kubelet takes a file of any name.
	findManifest = `file="$0/$1.yaml"
		test -e "$file" || file=$(grep -ls -e "- $1\$" "$0"/* | head -n 1)
		test -z "$file" || stat --format='%Z %n' "$file"`
)

var componentDown = Define(Mechanism{
	ID:      "control-plane-component-down",
	Gist:    "a part of the control plane that does not run",
	Section: "cluster-operations/static-pods",
	Why:     "It is a static pod: the kubelet runs it from a file in " + manifestsDir + ", and kubectl cannot fix it.",
	Blocks:  true,
})

var podIsStatic = Define(Mechanism{
	ID:      "pod-is-static",
	Gist:    "a static pod, which kubectl cannot remove",
	Section: "cluster-operations/static-pods",
	Why:     "The kubelet runs a static pod from a file on its node. The pod in the API is only a mirror of that, and the kubelet creates it again when it is deleted.",
	Remark:  true,
})

// StaticPod remarks on a mirror pod.
func StaticPod(o snapshot.Object) []Cause {
	if !o.IsMirrorPod() {
		return nil
	}
	return podIsStatic.Found(Describe(o), "%s has the annotation %s, so it stands for a static pod of Node %s",
		o, corev1.MirrorPodAnnotationKey, o.Pod().Spec.NodeName)
}

// components are in the order in which they depend on each other.
var components = []struct {
	name      string
	servesAPI bool
	effect    string
}{
	{"etcd", true, "The API server keeps every object in etcd, and answers nothing without it."},
	{"kube-apiserver", true, "kubectl, the controllers and the kubelets all work through the API server."},
	{"kube-controller-manager", false, "Without the controller manager, objects are stored and nothing follows from them: a Deployment gets no pods."},
	{"kube-scheduler", false, "Without the scheduler, a new pod stays Pending, with no node and no event."},
}

// A runtimeContainer is an entry of `crictl ps --output=json`.
type runtimeContainer struct {
	ID        string `json:"id"`
	State     string `json:"state"`
	CreatedAt int64  `json:"createdAt,string"` // in nanoseconds
	Metadata  struct {
		Name string `json:"name"`
	} `json:"metadata"`
}

func (c runtimeContainer) created() time.Time { return time.Unix(0, c.CreatedAt) }

func (i *inspection) inspectControlPlane() {
	newest := i.newestSystemContainers()
	for _, component := range components {
		container := newest[component.name]
		if container.State == "CONTAINER_RUNNING" {
			i.noteStart(component.name, container.created())
			continue
		}
		cause := i.explainStaticPod(component.name, container)
		cause.Why = component.effect + " " + cause.Why
		i.found.Faults = append(i.found.Faults, cause)
		// The rest fail for want of this one.
		if component.servesAPI {
			i.found.APIServerDown = true
			return
		}
	}
}

// newestSystemContainers has the latest attempt of each container in kube-system, by name.
func (i *inspection) newestSystemContainers() map[string]runtimeContainer {
	listing := i.run("crictl", "ps", "--all", "--output=json", "--label=io.kubernetes.pod.namespace=kube-system")
	var listed struct {
		Containers []runtimeContainer `json:"containers"`
	}
	if i.err == nil {
		i.err = json.Unmarshal([]byte(listing), &listed)
	}
	newest := map[string]runtimeContainer{}
	for _, container := range listed.Containers {
		if container.CreatedAt > newest[container.Metadata.Name].CreatedAt {
			newest[container.Metadata.Name] = container
		}
	}
	return newest
}

// explainStaticPod takes the component's latest container, which is the zero value if it has none.
func (i *inspection) explainStaticPod(name string, container runtimeContainer) Cause {
	changed, manifest, _ := strings.Cut(i.run("sh", "-c", findManifest, manifestsDir, name), " ")
	switch {
	case changed == "":
		return componentDown.Explain(i.command("ls -l "+manifestsDir), "%s does not run on %s, which has no manifest for it in %s", name, i.node.Name, manifestsDir)
	case container.created().Before(unixTime(changed)):
		// The log of an older container is about another manifest.
		cause := componentDown.Explain(i.command("journalctl -u kubelet -n 50"),
			"%s does not run on %s, which has no container of it that is newer than %s", name, i.node.Name, manifest)
		cause.Why += " The kubelet starts nothing from a file that it cannot read as a pod, or whose image it cannot get. " +
			"And a kubelet that has not reached the API server since it started, as after a reboot, applies a changed file only when it is restarted."
		return cause
	}
	// The kubelet may have removed the container since it was listed.
	log := i.run("sh", "-c", `log=$(crictl logs --tail=1 "$0" 2>&1) && printf %s "$log" || true`, container.ID)
	return componentDown.Explain(i.command("crictl ps --all --name "+name), "the container %s on %s does not run%s", name, i.node.Name, quoteLog(log))
}
