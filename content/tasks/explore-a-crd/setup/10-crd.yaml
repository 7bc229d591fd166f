apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: t@stem@s.@ns@.example.com}
spec:
  group: @ns@.example.com
  scope: Namespaced
  names: {kind: T@stem@, plural: t@stem@s, shortNames: [@short@]}
  versions:
    - name: v1
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                owner: {type: string}
                contact: {type: string}
    - name: v1@stage@@stored@
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                owner: {type: string}
                contact: {type: string}
    - name: v2alpha@newer@
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                owner: {type: string}
                contact: {type: string}
