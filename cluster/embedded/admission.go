package embedded

import (
	"context"
	"errors"
	"io"
	"slices"

	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/server/options"
	"k8s.io/kubernetes/pkg/apis/core"
)

// hostFolderGuard refuses a hostPath PersistentVolume with the reclaim policy Delete.
//
// The controller manager would delete that folder on the learner's own machine,
// and its hostPath plugin cannot be switched off. This is compiled in, and not a
// policy object, because a cluster admin can delete any object.
type hostFolderGuard struct{ *admission.Handler }

func guardHostFolders(chain *options.AdmissionOptions) {
	const name = "HostFolderGuard"
	chain.Plugins.Register(name, func(io.Reader) (admission.Interface, error) {
		return hostFolderGuard{admission.NewHandler(admission.Create, admission.Update)}, nil
	})
	chain.RecommendedPluginOrder = slices.Concat([]string{name}, chain.RecommendedPluginOrder)
}

func (hostFolderGuard) Validate(_ context.Context, request admission.Attributes, _ admission.ObjectInterfaces) error {
	volume, ok := request.GetObject().(*core.PersistentVolume)
	if ok && volume.Spec.HostPath != nil && volume.Spec.PersistentVolumeReclaimPolicy == core.PersistentVolumeReclaimDelete {
		return admission.NewForbidden(request, errors.New(
			"on the embedded cluster, a hostPath volume with the reclaim policy Delete would delete a folder of your own machine; "+
				"use Retain, or start the lab with --cluster kind"))
	}
	return nil
}
