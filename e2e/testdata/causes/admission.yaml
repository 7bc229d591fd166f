# cause: quota-exceeded
# evidence: exceeded quota: small
# effect: Deployment quota-exceeded/api has 0 of 1 pods Ready
{apiVersion: v1, kind: ResourceQuota, metadata: {name: small},
  spec: {hard: {pods: "0"}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: quota-needs-resources
# then: wait quota/cpu --for jsonpath={.status.used} --timeout 5m
# then: scale deployment api --replicas 1
# evidence: must specify requests.cpu for: app
{apiVersion: v1, kind: ResourceQuota, metadata: {name: cpu},
  spec: {hard: {requests.cpu: "1"}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 0, selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: limit-range-refuses
# then: scale deployment api --replicas 1
# evidence: maximum memory usage per Container is 64Mi, but limit is 128Mi
{apiVersion: v1, kind: LimitRange, metadata: {name: small},
  spec: {limits: [{type: Container, max: {memory: 64Mi}}]}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 0, selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0", resources: {limits: {memory: 128Mi}}}]}}}}

# cause: pod-security-refuses
# evidence: violates PodSecurity "restricted:latest"
{apiVersion: v1, kind: Namespace, metadata: {name: pod-security-refuses, labels: {pod-security.kubernetes.io/enforce: restricted}}}
---
{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: api}, spec: {selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: service-account-missing
# evidence: serviceaccount "db" not found
{apiVersion: v1, kind: Service, metadata: {name: db},
  spec: {clusterIP: None, selector: {app: db}}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {serviceName: db, selector: {matchLabels: {app: db}},
  template: {metadata: {labels: {app: db}}, spec: {
    serviceAccountName: db, containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: pod-refused
# evidence: no PriorityClass with name urgent
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    priorityClassName: urgent, containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}
