apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: r@stem@s.@ns@.example.com}
spec:
  group: @ns@.example.com
  scope: Namespaced
  names: {kind: R@stem@, plural: r@stem@s}
  versions:
    - name: @version@
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [source]
              properties:
                source: {type: string, description: The name of the source to read from.}
                @pause@: {type: boolean, description: Set it to true to pause the work.}
                @parent@:
                  type: object
                  description: Which results are kept.
                  properties:
                    @field@: {type: integer, minimum: 1, description: For how many days a result is kept.}
                    count: {type: integer, minimum: 1, description: How many results are kept at most.}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: @operator@, namespace: @ns@}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: @operator@, namespace: @ns@}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: @operator@, namespace: @ns@}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: @operator@}
subjects:
  - {kind: ServiceAccount, name: @operator@, namespace: @ns@}
