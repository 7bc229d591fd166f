# cause: hpa-target-missing
# evidence: there is no Deployment hpa-target-missing/front
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: front},
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: front}, minReplicas: 1, maxReplicas: 2}}

# cause: hpa-request-missing
# evidence: container sidecar of Pod
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0", resources: {requests: {cpu: 5m}}}, {name: sidecar, image: "podschool.test/tools:1.0"}]}}}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: api},
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}, minReplicas: 1, maxReplicas: 2}}

# cause: hpa-inactive
# evidence: reports FailedGetExternalMetric
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: api},
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}, minReplicas: 1, maxReplicas: 2,
    metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: "1"}}}]}}
