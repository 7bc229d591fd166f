# cause: container-config-missing
# evidence: there is no Secret container-config-missing/login
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  volumes: [{name: data, secret: {secretName: login}}], containers: [{name: app, image: "podschool.test/tools:1.0", volumeMounts: [{name: data, mountPath: /data}]}]}}

# cause: config-key-missing
# evidence: needs the key MODE of ConfigMap config-key-missing/settings, which has [mode]
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings},
  data: {mode: fast}}
---
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: MODE}}}]}]}}

# cause: container-may-run-as-root
# evidence: runAsUser breaks non-root policy
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/tools:1.0", securityContext: {runAsUser: 0, runAsNonRoot: true}}]}}
