apiVersion: v1
kind: ServiceAccount
metadata: {name: @account@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: @reader@, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list]}
  - {apiGroups: [""], resources: [@logs@], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: @reader@, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: @reader@}
subjects:
  - {name: @account@, @subject@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: @writer@, namespace: @ns@}
rules:
  - {apiGroups: ["@group@"], resources: [@workload@], verbs: [get, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: @writer@, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: @writer@}
subjects:
  - {kind: ServiceAccount, name: @account@, namespace: @ns@}
