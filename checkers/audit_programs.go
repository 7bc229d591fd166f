package checkers

import (
	"cmp"
	"encoding/json"
	"path"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podschool/podschool/internal/labapp"
)

const tokenMountPath = "/var/run/secrets/kubernetes.io/serviceaccount"

// addOnNamespaces hold the cluster's own pods.
var addOnNamespaces = []string{metav1.NamespaceSystem, "local-path-storage"}

// A program is the part of a pod's spec that decides what runs with its token.
type program struct {
	namespace, account string
	containers         []containerProgram
}

type containerProgram struct {
	image         string
	command, args []string
	hooks         [][]string // the commands of its probes and its lifecycle
	mounts        []string   // a volume can hide the image's own files
}

// programIn reads a pod, or the template of a workload, from the body of a response.
func programIn(response []byte) (types.UID, program) {
	var object struct {
		Metadata metav1.ObjectMeta
		Spec     struct {
			corev1.PodSpec
			Template    *corev1.PodTemplateSpec
			JobTemplate struct {
				Spec struct{ Template *corev1.PodTemplateSpec }
			}
		}
	}
	_ = json.Unmarshal(response, &object) // Any other body gives a program with no containers, which no pod runs.
	spec := object.Spec.PodSpec
	if template := cmp.Or(object.Spec.Template, object.Spec.JobTemplate.Spec.Template); template != nil {
		spec = template.Spec
	}
	runs := program{namespace: object.Metadata.Namespace, account: cmp.Or(spec.ServiceAccountName, "default")}
	for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
		runs.containers = append(runs.containers, containerProgramOf(c))
	}
	return object.Metadata.UID, runs
}

func containerProgramOf(c corev1.Container) containerProgram {
	runs := containerProgram{image: c.Image, command: c.Command, args: c.Args}
	for _, probe := range []*corev1.Probe{c.StartupProbe, c.ReadinessProbe, c.LivenessProbe} {
		if probe != nil && probe.Exec != nil {
			runs.hooks = append(runs.hooks, probe.Exec.Command)
		}
	}
	if c.Lifecycle != nil {
		for _, hook := range []*corev1.LifecycleHandler{c.Lifecycle.PostStart, c.Lifecycle.PreStop} {
			if hook != nil && hook.Exec != nil {
				runs.hooks = append(runs.hooks, hook.Exec.Command)
			}
		}
	}
	for _, mount := range c.VolumeMounts {
		if mount.MountPath != tokenMountPath {
			runs.mounts = append(runs.mounts, mount.MountPath)
		}
	}
	return runs
}

func (p program) equal(other program) bool {
	return len(p.containers) > 0 && reflect.DeepEqual(p, other)
}

// isOperator is true of a teaching operator as it is shipped, wherever the learner has installed it.
func (p program) isOperator() bool {
	return slices.ContainsFunc([]string{labapp.StoreOperator, labapp.NodeOperator}, func(image string) bool {
		return reflect.DeepEqual(p.containers, []containerProgram{{image: image}})
	})
}

// isOwnClient is true if a user agent is that of an add-on or an operator, each of which is named after its image.
// A lab's own pod may have an image called curl or kubectl.
func (p program) isOwnClient(userAgent string) bool {
	if !p.isOperator() && !slices.Contains(addOnNamespaces, p.namespace) {
		return false
	}
	client, _, _ := strings.Cut(userAgent, "/")
	return slices.ContainsFunc(p.containers, func(c containerProgram) bool {
		return strings.HasPrefix(path.Base(c.image), client+":")
	})
}
