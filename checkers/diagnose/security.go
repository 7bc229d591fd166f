package diagnose

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
)

var rootReadOnly = Define(Mechanism{
	ID:      "read-only-root-refuses-write",
	Gist:    "a write to a read-only root",
	Section: "pod-security/read-only-root",
	Blocks:  true,
	Why:     "With readOnlyRootFilesystem, a container can write only to its volumes. That goes for /tmp too, and for root.",
})

func refusedWrite(c corev1.Container, logged string) bool {
	readOnly := c.SecurityContext != nil && ptr.Deref(c.SecurityContext.ReadOnlyRootFilesystem, false)
	return readOnly && strings.Contains(strings.ToLower(logged), "read-only file system")
}

// RefusedWrites finds a container whose log ends with a failed write to its read-only root.
func (d *Diagnoser) RefusedWrites(o snapshot.Object, pod *corev1.Pod) []Cause {
	for _, c := range pod.Spec.Containers {
		if line := d.lastLine(o, c.Name, false); refusedWrite(c, line) {
			return rootReadOnly.Found(Kubectl(pod.Namespace, "logs", pod.Name, "-c", c.Name),
				"container %s of %s has a read-only root, and logs: %s", c.Name, o, line)
		}
	}
	return nil
}
