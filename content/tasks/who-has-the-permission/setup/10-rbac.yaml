apiVersion: v1
kind: ServiceAccount
metadata: {name: @writer@, namespace: @ns@}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: @reader@, namespace: @ns@}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: @creator@, namespace: @ns@}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: @debugger@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: role-@r1@7, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [@resource@, events], verbs: ["*"]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: role-@r2@2, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [@resource@], verbs: [get, list]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, @verb@]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: role-@r3@5, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get, list, create, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: role-@r4@9, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get]}
  - {apiGroups: [""], resources: [pods/exec], verbs: [get, create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant-@b1@4, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: role-@r1@7}
subjects:
  - {kind: ServiceAccount, name: @writer@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant-@b2@8, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: role-@r2@2}
subjects:
  - {kind: ServiceAccount, name: @reader@, namespace: @ns@}
  - {kind: ServiceAccount, name: @writer@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant-@b3@1, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: role-@r3@5}
subjects:
  - {kind: ServiceAccount, name: @creator@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant-@b4@6, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: role-@r4@9}
subjects:
  - {kind: ServiceAccount, name: @debugger@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: grant-@b5@3, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects:
  - {kind: ServiceAccount, name: @debugger@, namespace: @ns@}
  - {kind: ServiceAccount, name: @writer@, namespace: @ns@}
