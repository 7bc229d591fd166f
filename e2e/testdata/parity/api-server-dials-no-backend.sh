# What the API server says when a webhook, an aggregated API or a proxy's target does not answer.
# Runs alone, since an aggregated API that is down holds up discovery and the deletion of namespaces.
web web
quietly kubectl expose pod web --name hook --port 443 --selector app=none
quietly kubectl expose pod web --name wrong-port --port 80 --target-port 9090
ready web

say a webhook
apply <<END
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: $NS}
webhooks:
- name: check.hook.example
  admissionReviewVersions: [v1]
  sideEffects: None
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}
  clientConfig: {service: {namespace: $NS, name: hook, path: /check}}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets]}]
END
await refused kubectl create secret generic checked --dry-run=server
quietly command kubectl delete validatingwebhookconfiguration "$NS"

say the proxy
attempt kubectl get --raw "/api/v1/namespaces/$NS/services/hook:443/proxy/"
await refused kubectl get --raw "/api/v1/namespaces/$NS/services/wrong-port:80/proxy/"
attempt kubectl get --raw "/api/v1/namespaces/$NS/pods/web:9090/proxy/"
kubectl get --raw "/api/v1/namespaces/$NS/pods/web:8080/proxy/"

say an aggregated API
apply <<END
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.hook.example}
spec:
  group: hook.example
  version: v1
  groupPriorityMinimum: 1
  versionPriority: 1
  insecureSkipTLSVerify: true
  service: {namespace: $NS, name: wrong-port, port: 80}
END
await refused field apiservice/v1.hook.example '{.status.conditions[0].reason}: {.status.conditions[0].message}'
quietly command kubectl delete apiservice v1.hook.example
