package embedded

import (
	"context"
	"errors"
	"io"
	"slices"

	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/server/options"
	storage "k8s.io/component-helpers/storage/volume"
	"k8s.io/kubernetes/pkg/apis/core"

	"github.com/podschool/podschool/cluster/embedded/internal/addons"
)

// hostPathGuard refuses a hostPath PersistentVolume with the reclaim policy Delete.
//
// The controller manager would delete that folder on the learner's own machine,
// and its hostPath plugin cannot be switched off. This is compiled in, and not a
// policy object, because a cluster admin can delete any object. A volume that names
// our provisioner is allowed, since the controller manager leaves its deletion to that provisioner.
type hostPathGuard struct{ *admission.Handler }

func addAdmissionPlugins(chain *options.AdmissionOptions) {
	onWrites := admission.NewHandler(admission.Create, admission.Update)
	plugins := map[string]admission.Interface{
		"HostFolderGuard": hostPathGuard{onWrites},
		"AdmitLacks":      limitationWarner{onWrites},
	}
	for name, plugin := range plugins {
		chain.Plugins.Register(name, func(io.Reader) (admission.Interface, error) { return plugin, nil })
		chain.RecommendedPluginOrder = slices.Concat([]string{name}, chain.RecommendedPluginOrder)
	}
}

func (hostPathGuard) Validate(_ context.Context, request admission.Attributes, _ admission.ObjectInterfaces) error {
	volume, ok := request.GetObject().(*core.PersistentVolume)
	if ok && volume.Spec.HostPath != nil && volume.Spec.PersistentVolumeReclaimPolicy == core.PersistentVolumeReclaimDelete &&
		volume.Annotations[storage.AnnDynamicallyProvisioned] != addons.Provisioner {
		return admission.NewForbidden(request, errors.New(
			"on the embedded cluster, a hostPath volume with the reclaim policy Delete would delete a folder of your own machine; "+
				"use Retain, or start the lab with --cluster kind"))
	}
	return nil
}
