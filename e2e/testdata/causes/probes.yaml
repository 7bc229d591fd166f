# cause: liveness-probe-kills
# evidence: after 2 failed probes, 1 s apart
# evidence: Liveness probe failed
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", livenessProbe: {tcpSocket: {port: 1}, periodSeconds: 1, failureThreshold: 2}}]}}

# cause: startup-probe-kills
# evidence: Startup probe failed
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", startupProbe: {tcpSocket: {port: 1}, periodSeconds: 1}}]}}

# cause: readiness-probe-fails
# evidence: HTTP probe failed with statuscode: 404
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/web:1.0", readinessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 2}}]}}

# cause: pod-not-ready
# evidence: Pod pod-not-ready/app is not Ready; its last event is
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  readinessGates: [{conditionType: example.com/approved}], containers: [{name: app, image: "podschool.test/tools:1.0"}]}}
