{{if not .ExistingNamespace -}}
apiVersion: v1
kind: Namespace
metadata:
  name: {{quote .Namespace}}
  labels:
    app.kubernetes.io/managed-by: podschool
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
apiVersion: v1
kind: ResourceQuota
metadata: {{.Metadata "class"}}
spec:
  hard: # the seats, and the class's own pod
  {{- range $name, $limit := .Hard}}
    {{$name}}: {{quote $limit}}
  {{- end}}
---
{{end -}}
# A seat is reached through the API server, and so needs no way in.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{.Metadata "seats"}}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: podschool-seat}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: podschool-class}
      ports: [{port: 7443, protocol: TCP}]
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {{.Metadata "seat"}}
automountServiceAccountToken: false
---
apiVersion: v1
kind: ServiceAccount
metadata: {{.Metadata "gateway"}}
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {{.Metadata "gateway"}}
rules:
  - {apiGroups: [apps], resources: [statefulsets], verbs: [get, list, create, delete]}
  - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, list, create, delete]}
  {{- if not .ExistingNamespace}}
  - {apiGroups: [""], resources: [podtemplates], verbs: [get]}
  {{- end}}
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [get, create]}
  - {apiGroups: [""], resources: [events], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {{.Metadata "gateway"}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: gateway}
subjects: [{kind: ServiceAccount, name: gateway, namespace: {{quote .Namespace}}}]
---
apiVersion: v1
kind: Secret
metadata:
  name: class
  namespace: {{quote .Namespace}}
  labels: {app.kubernetes.io/managed-by: podschool}
  annotations: {podschool.test/plan: {{quote .Record}}} # A later deploy keeps these settings.
data:
  certificate.pem: {{quote .Certificate}}
  server.json: {{quote .Server}}
  gateway.json: {{quote .Gateway}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {{.Metadata "class"}}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: {{quote .Volume.Size}}}}
  {{- with .Volume.StorageClass}}
  storageClassName: {{quote .}}
  {{- end}}
---
{{- if not .ExistingNamespace}}
{{.SeatTemplate}}
---
{{- end}}
# One pod has both, so that one address serves both, and keeps its clients' addresses.
# Only the gateway has a token for the cluster, and only the server has the results.
apiVersion: apps/v1
kind: Deployment
metadata: {{.Metadata "class"}}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: podschool-class}
  template:
    metadata:
      labels: {app.kubernetes.io/name: podschool-class}
      annotations: {podschool.test/settings: {{quote .Checksum}}} # A change of the Secret restarts the pod.
    spec:
      serviceAccountName: gateway
      automountServiceAccountToken: false
      enableServiceLinks: false
      {{- range $field, $value := .Placement}}
      {{$field}}: {{$value}}
      {{- end}}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10000
        runAsGroup: 10000
        fsGroup: 10000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: gateway
          image: {{quote .Image}}
          command: [podschool, class, hosted, gateway]
          ports: [{name: ssh, containerPort: 2222}]
          readinessProbe: {tcpSocket: {port: ssh}, periodSeconds: 2, failureThreshold: 10}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "2", memory: {{.Total 4 512}}Mi}
          securityContext: {{template "confined"}}
          volumeMounts:
            - {name: gateway, mountPath: /etc/podschool, readOnly: true}
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
        - name: server
          image: {{quote .Image}}
          command: [podschool, class, hosted, server]
          ports: [{name: https, containerPort: 7443}]
          readinessProbe: {tcpSocket: {port: https}, periodSeconds: 2, failureThreshold: 10}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "2", memory: {{.Total 1 512}}Mi}
          securityContext: {{template "confined"}}
          volumeMounts:
            - {name: server, mountPath: /etc/podschool, readOnly: true}
            - {name: results, mountPath: /var/lib/podschool}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: class}
        - name: server
          secret:
            secretName: class
            items: [{key: server.json, path: server.json}, {key: certificate.pem, path: certificate.pem}]
        - name: gateway
          secret:
            secretName: class
            items: [{key: gateway.json, path: gateway.json}]
        - name: token
          projected:
            sources:
              - serviceAccountToken: {path: token}
              - configMap: {name: kube-root-ca.crt}
---
apiVersion: v1
kind: Service
metadata: {{.Metadata "class"}}
spec:
  selector: {app.kubernetes.io/name: podschool-class}
  ports:
    - {name: https, port: 7443, targetPort: https}
    - {name: ssh, port: 2222, targetPort: ssh} # A seat tries this one, to see that it is denied.
---
apiVersion: v1
kind: Service
metadata:
  name: entrance
  namespace: {{quote .Namespace}}
  labels: {app.kubernetes.io/managed-by: podschool}
  annotations: {{quote .Annotations}}
spec:
  selector: {app.kubernetes.io/name: podschool-class}
  type: {{.ServiceType}}
  {{- if eq .ServiceType "LoadBalancer"}}
  externalTrafficPolicy: Local # The limits go by a client's address.
  {{- end}}
  ports:
    - {name: ssh, targetPort: ssh, port: {{.SSHPort}}{{if .NodePort}}, nodePort: {{.SSHPort}}{{end}}}
    - {name: https, targetPort: https, port: {{.HTTPSPort}}{{if .NodePort}}, nodePort: {{.HTTPSPort}}{{end}}}
{{- define "confined"}}{allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}{{end}}
