resources: [../base]
buildMetadata: [originAnnotations]
namespace: @ns@
configMapGenerator:
  - name: @settings@
    behavior: merge  # keeps the base's other keys
    literals: [BANNER=@banner@]
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: @app@}
      spec:
        template:
          spec:
            containers:
              - name: web
                resources:
                  limits: {memory: @memory@Mi}
