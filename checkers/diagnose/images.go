package diagnose

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	imageUnavailable = Define(Mechanism{
		ID:      "image-unavailable",
		Gist:    "an image that cannot be pulled",
		Section: "basics/the-ladder",
		Blocks:  true,
		Why:     "The API server never looks an image up. The node does, and it neither has this one nor can pull it.",
	})
	imageNameInvalid = Define(Mechanism{
		ID:      "image-name-invalid",
		Gist:    "an image name that does not parse",
		Section: "basics/the-ladder",
		Blocks:  true,
		Why:     "The API server stores any text as an image. The kubelet cannot parse this one, so it does not even try to pull it.",
	})
)

func (d *Diagnoser) diagnoseImages(o snapshot.Object, pod *corev1.Pod) []Cause {
	for _, c := range snapshot.ReportedContainers(pod) {
		var why Mechanism
		reason := c.Waiting().Reason
		switch reason {
		case "InvalidImageName":
			why = imageNameInvalid
		case "ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull":
			why = imageUnavailable
		default:
			continue
		}
		causes := why.Found(Describe(o), "container %s of %s is in %s for image %s", c.Name, o, reason, c.Status.Image)
		return transientIf(pod.Status.ObservedGeneration < pod.Generation, causes) // A pod's image can be changed in place.
	}
	return nil
}
