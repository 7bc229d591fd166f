# cause: no-node-matches
# evidence: no node meets its nodeSelector {disk=ssd}
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  nodeSelector: {disk: ssd}, containers: [{name: app, image: "podschool.test/tools:1.0"}]}}

# cause: taint-not-tolerated
# evidence: Node control-plane has the taint node-role.kubernetes.io/control-plane:NoSchedule
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  nodeSelector: {kubernetes.io/hostname: control-plane}, containers: [{name: app, image: "podschool.test/tools:1.0"}]}}

# cause: nodes-cordoned
# evidence: Node worker-2 is cordoned
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  nodeSelector: {kubernetes.io/hostname: worker-2}, containers: [{name: app, image: "podschool.test/tools:1.0"}]}}

# cause: pod-does-not-fit
# evidence: 1 Insufficient cpu
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", resources: {requests: {cpu: "2"}}}]}}

# cause: placement-rules-conflict
# evidence: didn't match pod anti-affinity rules
# effect: has 1 of 2 pods Ready
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 2, selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
      {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: api}}}]}}, containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: pod-unschedulable
# evidence: didn't have free ports
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 2, selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0", ports: [{containerPort: 8080, hostPort: 18080}]}]}}}}

# cause: daemonset-skips-node
# ask: ds/api
# evidence: no pod on Node control-plane, whose taint node-role.kubernetes.io/control-plane:NoSchedule
{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: api}, spec: {selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: replicas-share-a-node
# ask: deploy/api
# evidence: all 2 pods of Deployment replicas-share-a-node/api run on Node worker-1
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 2, selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {nodeName: worker-1,
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}
