# cause: image-unavailable
# evidence: for image podschool.test/web:9.9
# effect: has 0 of 3 pods Ready
# effect: Service image-unavailable/api has no ready endpoint
{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 3, selector: {matchLabels: {app: api}},
  template: {metadata: {labels: {app: api}}, spec: {
    containers: [{name: app, image: "podschool.test/web:9.9"}]}}}}
---
{apiVersion: v1, kind: Service, metadata: {name: api},
  spec: {selector: {app: api}, ports: [{port: 80, targetPort: 8080}]}}

# cause: image-name-invalid
# evidence: InvalidImageName for image podschool.test/WEB
{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {
  containers: [{name: app, image: "podschool.test/WEB"}]}}
