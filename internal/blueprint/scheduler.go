package blueprint

import "fmt"

// PackingScheduler is the name of a second scheduler profile, which fills one node before it uses the next.
const PackingScheduler = "packing-scheduler"

// schedulerConfig turns off default spreading and balanced allocation in the packing profile, since they would
// outweigh packing.
const schedulerConfig = `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection: {kubeconfig: %q, qps: 500, burst: 1000}
profiles:
  - schedulerName: default-scheduler
  - schedulerName: ` + PackingScheduler + `
    plugins:
      multiPoint:
        disabled: [{name: NodeResourcesBalancedAllocation}]
    pluginConfig:
      - {name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}
      - {name: PodTopologySpread, args: {defaultingType: List}}
`

// SchedulerConfig returns kube-scheduler's config file. It includes the kubeconfig, since the scheduler ignores its
// connection flags when it has a config file.
func SchedulerConfig(kubeconfig string) []byte {
	return fmt.Appendf(nil, schedulerConfig, kubeconfig)
}
