# cause: governing-service-missing
# evidence: has serviceName db, and there is no Service governing-service-missing/db
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {serviceName: db, selector: {matchLabels: {app: db}},
  template: {metadata: {labels: {app: db}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}

# cause: governing-service-not-headless
# ask: sts/db
# evidence: Service governing-service-not-headless/db has a cluster IP
{apiVersion: v1, kind: Service, metadata: {name: db},
  spec: {selector: {app: db}, ports: [{port: 80}]}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {serviceName: db, selector: {matchLabels: {app: db}},
  template: {metadata: {labels: {app: db}}, spec: {
    containers: [{name: app, image: "podschool.test/tools:1.0"}]}}}}
