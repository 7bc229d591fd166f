package audit

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/labapp"
)

// A Program is the part of a pod's spec that decides what runs with its token.
type Program struct {
	Namespace  string
	Account    string
	Images     []string
	Hash       string // of those, and of its commands and mounts
	IsOperator bool   // it is a teaching operator as that is shipped, wherever it is installed
}

// ProgramIn reads a pod, or the template of a workload, from the body of a response.
// Any other body gives a program with no images.
func ProgramIn(body []byte) (uid string, program Program) {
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
	_ = json.Unmarshal(body, &object) // What does not fit stays empty.
	pod := &corev1.Pod{Spec: object.Spec.PodSpec}
	if template := cmp.Or(object.Spec.Template, object.Spec.JobTemplate.Spec.Template); template != nil {
		pod.Spec = template.Spec
	}
	program.Namespace = object.Metadata.Namespace
	program.Account = cmp.Or(pod.Spec.ServiceAccountName, "default")
	hash := sha256.New()
	fmt.Fprintf(hash, "%q%q", program.Namespace, program.Account)
	customized := false
	for _, c := range snapshot.Containers(pod) {
		hooks := snapshot.ExecHooks(c)
		mounts := ownMounts(c)
		program.Images = append(program.Images, c.Image)
		fmt.Fprintf(hash, "%q%q%q%q%q", c.Image, c.Command, c.Args, hooks, mounts)
		customized = customized || len(c.Command)+len(c.Args)+len(hooks)+len(mounts) > 0
	}
	program.Hash = fmt.Sprintf("%x", hash.Sum(nil))
	operatorImage := slices.Equal(program.Images, []string{labapp.StoreOperator}) || slices.Equal(program.Images, []string{labapp.NodeOperator})
	program.IsOperator = operatorImage && !customized
	return string(object.Metadata.UID), program
}

// ownMounts matter, since a volume can hide the image's own files.
func ownMounts(c corev1.Container) []string {
	var paths []string
	for _, mount := range c.VolumeMounts {
		if mount.MountPath != snapshot.TokenMountPath {
			paths = append(paths, mount.MountPath)
		}
	}
	return paths
}

// isOwnClient is true if a user agent is that of an add-on or an operator, each of which is named after its image.
// A lab's own pod may have an image called curl or kubectl.
func (p Program) isOwnClient(userAgent string) bool {
	if !p.IsOperator && !slices.Contains(blueprint.AddOnNamespaces, p.Namespace) {
		return false
	}
	client, _, _ := strings.Cut(userAgent, "/")
	return slices.ContainsFunc(p.Images, func(image string) bool { return strings.HasPrefix(path.Base(image), client+":") })
}
