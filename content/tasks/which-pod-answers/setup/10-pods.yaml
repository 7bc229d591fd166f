apiVersion: v1
kind: Namespace
metadata: {name: @ns@-servers}
---
# A pod that used the ServiceAccount default would be rejected until a controller has created that.
apiVersion: v1
kind: ServiceAccount
metadata: {name: server, namespace: @ns@-servers}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: internal-only, namespace: @ns@-servers}
spec:
  podSelector:
    matchLabels: {group: @closed_group@}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: @open@
  namespace: @ns@-servers
  labels: {group: @group@}
spec:
  serviceAccountName: server
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/echo:1.0
      env:
        - {name: PORT, value: "@port@"}
        - {name: DRAIN, value: 1s}
---
apiVersion: v1
kind: Pod
metadata:
  name: @closed@
  namespace: @ns@-servers
  labels: {group: @closed_group@}
spec:
  serviceAccountName: server
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/echo:1.0
      env:
        - {name: PORT, value: "@port@"}
        - {name: DRAIN, value: 1s}
---
apiVersion: v1
kind: Pod
metadata:
  name: @elsewhere@
  namespace: @ns@-servers
  labels: {group: @group@}
spec:
  serviceAccountName: server
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: podschool.test/echo:1.0
      env:
        - {name: PORT, value: "@other_port@"}
        - {name: DRAIN, value: 1s}
---
apiVersion: v1
kind: Pod
metadata: {name: @client@, namespace: @ns@}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: tools
      image: podschool.test/tools:1.0
