resources:
  - deployment.yaml
configMapGenerator:
  - name: @settings@
    literals:
      - BANNER=welcome
      - QUEUE=@queue@
      - DRAIN=1s
