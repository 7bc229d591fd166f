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
metadata: {name: class, namespace: {{quote .Namespace}}}
spec:
  hard: # the seats, and the class's own pod
  {{- range $name, $limit := .Hard}}
    {{$name}}: {{quote $limit}}
  {{- end}}
---
# A seat is reached through the API server, and so needs no way in.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: seats, namespace: {{quote .Namespace}}}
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
metadata: {name: seat, namespace: {{quote .Namespace}}}
automountServiceAccountToken: false
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: gateway, namespace: {{quote .Namespace}}}
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: gateway, namespace: {{quote .Namespace}}}
rules:
  - {apiGroups: [apps], resources: [statefulsets], verbs: [get, list, create, delete]}
  - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, list, create, delete]}
  - {apiGroups: [""], resources: [podtemplates], verbs: [get]}
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [get, create]}
  - {apiGroups: [""], resources: [events], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: gateway, namespace: {{quote .Namespace}}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: gateway}
subjects: [{kind: ServiceAccount, name: gateway, namespace: {{quote .Namespace}}}]
---
apiVersion: v1
kind: Secret
metadata:
  name: class
  namespace: {{quote .Namespace}}
  annotations: {podschool.test/plan: {{quote .Record}}} # A later deploy keeps these settings.
data:
  certificate.pem: {{quote .Certificate}}
  server.json: {{quote .Server}}
  gateway.json: {{quote .Gateway}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: class, namespace: {{quote .Namespace}}}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: {{quote .Volume.Size}}}}
  {{- with .Volume.StorageClass}}
  storageClassName: {{quote .}}
  {{- end}}
---
# The gateway makes a StatefulSet of this for each learner, with a user id of its own, and a volume for home.
apiVersion: v1
kind: PodTemplate
metadata: {name: seat, namespace: {{quote .Namespace}}}
template:
  metadata:
    labels: {app.kubernetes.io/name: podschool-seat}
  spec:
    serviceAccountName: seat
    automountServiceAccountToken: false
    enableServiceLinks: false
    shareProcessNamespace: true # The sandbox then reaps the processes of a lab that has ended.
    terminationGracePeriodSeconds: 20
    securityContext:
      runAsNonRoot: true
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile: {type: RuntimeDefault}
    topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels: {app.kubernetes.io/name: podschool-seat}
    containers:
      - name: seat
        image: {{quote .Image}}
        command: [sleep, "2147483647"]
        workingDir: /home/learner
        env:
          - {name: HOME, value: /home/learner}
          - {name: USER, value: learner}
          - {name: PODSCHOOL_CLUSTER, value: embedded}
          - {name: PODSCHOOL_PREPARE, value: "false"} # A second cluster would double a seat's memory.
        lifecycle:
          preStop: {exec: {command: [podschool, class, status]}} # It sends the results that are queued.
        resources:
          requests: {cpu: 200m, memory: 640Mi}
          limits: {cpu: "2", memory: 1536Mi}
        securityContext: {{template "confined"}}
        volumeMounts: [{name: home, mountPath: /home/learner}, {name: tmp, mountPath: /tmp}]
    volumes:
      - {name: home, emptyDir: {}}
      - {name: tmp, emptyDir: {sizeLimit: 256Mi}}
---
# One pod has both, so that one address serves both, and keeps its clients' addresses.
# Only the gateway has a token for the cluster, and only the server has the results.
apiVersion: apps/v1
kind: Deployment
metadata: {name: class, namespace: {{quote .Namespace}}}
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
metadata: {name: class, namespace: {{quote .Namespace}}}
spec:
  selector: {app.kubernetes.io/name: podschool-class}
  ports: [{name: https, port: 7443, targetPort: https}]
---
apiVersion: v1
kind: Service
metadata: {name: entrance, namespace: {{quote .Namespace}}}
spec:
  selector: {app.kubernetes.io/name: podschool-class}
  {{- if .NodePort}}
  type: NodePort
  {{- else}}
  type: LoadBalancer
  externalTrafficPolicy: Local # The limits go by a client's address.
  {{- end}}
  ports:
    - {name: ssh, targetPort: ssh, port: {{.SSHPort}}{{if .NodePort}}, nodePort: {{.SSHPort}}{{end}}}
    - {name: https, targetPort: https, port: {{.HTTPSPort}}{{if .NodePort}}, nodePort: {{.HTTPSPort}}{{end}}}
{{- define "confined"}}{allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}{{end}}
