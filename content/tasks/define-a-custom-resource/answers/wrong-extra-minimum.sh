# fails: schema
kubectl apply -f - <<EOF
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: s@stem@s.@ns@.example.com}
spec:
  group: @ns@.example.com
  scope: Namespaced
  names: {kind: S@stem@, plural: s@stem@s, shortNames: [@short@]}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [owner]
              properties:
                owner: {type: string}
                @field@: {type: integer, minimum: 2, maximum: @tens@0}
EOF
kubectl wait --for condition=Established \
  crd/s@stem@s.@ns@.example.com
kubectl apply -f - <<EOF
apiVersion: @ns@.example.com/v1
kind: S@stem@
metadata: {name: @name@, namespace: @ns@}
spec: {owner: @owner@, @field@: @value@}
EOF
