package kind

import (
	"fmt"

	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/nodeguard"
)

const (
	configDir       = "/etc/podschool"
	auditPolicy     = configDir + "/audit-policy.yaml"
	auditLog        = "/var/log/podschool/audit.log"
	schedulerConfig = configDir + "/scheduler.yaml"

	// kindnet requests this much on every node.
	kindnetMilliCPU = 100
	kindnetMemoryMi = 50
)

// The audit log's maximum size is large because a rotation would hide its start from the grader.
// In blocking-strict mode, a change that cannot be logged is rejected, so the grader never misses one.
const controlPlanePatch = `
kind: ClusterConfiguration
apiServer:
  extraArgs:
    - {name: audit-policy-file, value: ` + auditPolicy + `}
    - {name: audit-log-path, value: ` + auditLog + `}
    - {name: audit-log-maxsize, value: "10000"}
    - {name: audit-log-mode, value: blocking-strict}
  extraVolumes:
    - {name: audit-policy, hostPath: /etc/podschool, mountPath: /etc/podschool, readOnly: true}
    - {name: audit-log, hostPath: /var/log/podschool, mountPath: /var/log/podschool, pathType: DirectoryOrCreate}
scheduler:
  extraArgs:
    - {name: config, value: ` + schedulerConfig + `}
  extraVolumes:
    - {name: config, hostPath: /etc/podschool, mountPath: /etc/podschool, readOnly: true}
`

// With this flag, kubeadm leaves out --authorization-mode.
const useNodeGuard = `{"op": "add", "path": "/apiServer/extraArgs/-",
	"value": {"name": "authorization-config", "value": "` + configDir + "/" + nodeguard.AuthorizationConfig + `"}}`

// Without this, the kubelet refuses to start on a host with cgroup v1.
const cgroupPatch = `{kind: KubeletConfiguration, failCgroupV1: false}`

// While one pod tries to pull an image, as with imagePullPolicy Always, the kubelet would let no other pod use the node's copy.
// No registry has the course's images, so one mistake would keep unrelated pods from starting.
const loadedImagesPatch = `{kind: KubeletConfiguration, imagePullCredentialsVerificationPolicy: NeverVerify}`

// A kubelet that can run at all is healthy in seconds, and kubeadm would wait four minutes for one that cannot.
const (
	initTimeoutPatch = `{kind: InitConfiguration, timeouts: {kubeletHealthCheck: 1m}}`
	joinTimeoutPatch = `{kind: JoinConfiguration, timeouts: {kubeletHealthCheck: 1m}}`
)

func clusterConfig(spec cluster.Spec, m machine) *v1alpha4.Cluster {
	config := &v1alpha4.Cluster{
		// The laptop's search domains would change the answers of the cluster's DNS.
		Networking:           v1alpha4.Networking{DNSSearch: &[]string{}},
		KubeadmConfigPatches: []string{controlPlanePatch, cgroupPatch, loadedImagesPatch, initTimeoutPatch, joinTimeoutPatch},
	}
	if spec.Guarded {
		config.KubeadmConfigPatchesJSON6902 = []v1alpha4.PatchJSON6902{kubeadmPatch("ClusterConfiguration", useNodeGuard)}
	}
	config.Nodes = []v1alpha4.Node{{
		Role:                         v1alpha4.ControlPlaneRole,
		KubeadmConfigPatchesJSON6902: []v1alpha4.PatchJSON6902{kubeadmPatch("InitConfiguration", rename(blueprint.ControlPlane))},
	}}
	for _, node := range blueprint.Nodes(spec.Workers)[1:] {
		config.Nodes = append(config.Nodes, v1alpha4.Node{
			Role:   v1alpha4.WorkerRole,
			Labels: node.Labels,
			KubeadmConfigPatchesJSON6902: []v1alpha4.PatchJSON6902{
				kubeadmPatch("JoinConfiguration", rename(node.Name)),
				kubeadmPatch("JoinConfiguration", reserve(m)),
			},
		})
	}
	return config
}

// kubeadmPatch returns a JSON patch. A merge patch would replace kind's lists instead of adding to them.
func kubeadmPatch(kind, operation string) v1alpha4.PatchJSON6902 {
	return v1alpha4.PatchJSON6902{Group: "kubeadm.k8s.io", Version: "v1beta4", Kind: kind, Patch: "[" + operation + "]"}
}

// rename returns a patch that sets a node's name. The default is its container's name, which must be unique on the
// engine.
func rename(name string) string {
	return fmt.Sprintf(`{"op": "add", "path": "/nodeRegistration/name", "value": %q}`, name)
}

// reserve returns a patch that reserves all of the machine's resources except for one worker's share.
func reserve(m machine) string {
	cpu := max(0, m.cpus*1000-blueprint.WorkerMilliCPU-kindnetMilliCPU)
	memory := max(0, m.memory-(blueprint.WorkerMemoryMi+kindnetMemoryMi)<<20)
	return fmt.Sprintf(`{"op": "add", "path": "/nodeRegistration/kubeletExtraArgs/-",
		"value": {"name": "system-reserved", "value": "cpu=%dm,memory=%d"}}`, cpu, memory)
}
