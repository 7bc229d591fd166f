package kind

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/nodeguard"
)

// kindnetd enforces a NetworkPolicy only for the pods whose node has the host's name, and kind names
// a host after its container. This drop-in renames the host before the kubelet starts any pod.
// It does so at every boot, because the engine puts the old name back. That old name has to be there
// earlier in the boot, when the node's entrypoint looks up its own address by it.
const (
	hostnameDropInPath = "/etc/systemd/system/kubelet.service.d/20-podschool-hostname.conf"
	hostnameDropIn     = "[Service]\nExecStartPre=/bin/hostname %s\n"
)

// nodeFiles returns, by path, what a node needs before kubeadm runs on it.
func nodeFiles(node string, guarded bool) map[string][]byte {
	files := map[string][]byte{hostnameDropInPath: fmt.Appendf(nil, hostnameDropIn, node)}
	if node != blueprint.ControlPlane {
		return files
	}
	files[auditPolicy] = blueprint.AuditPolicy
	files[schedulerConfig] = blueprint.SchedulerConfig("/etc/kubernetes/scheduler.conf")
	if guarded {
		for name, content := range nodeguard.AuthorizationFiles(configDir) {
			files[configDir+"/"+name] = content
		}
	}
	return files
}

// writeNodeFiles sends the files through the engine. A bind mount would be
// looked up on the engine's machine, which need not be this one.
func (c creation) writeNodeFiles(ctx context.Context) error {
	writes, ctx := errgroup.WithContext(ctx)
	for _, node := range blueprint.Nodes(c.Workers) {
		for path, content := range nodeFiles(node.Name, c.Guarded) {
			writes.Go(func() error {
				const write = `mkdir -p "${0%/*}" && cat >"$0"`
				_, err := c.engine.runWithInput(ctx, content, "exec", "-i", containerName(c.name, node.Name), "sh", "-c", write, path)
				if err != nil {
					return fmt.Errorf("writing %s on %s: %w", path, node.Name, err)
				}
				return nil
			})
		}
	}
	return writes.Wait()
}
