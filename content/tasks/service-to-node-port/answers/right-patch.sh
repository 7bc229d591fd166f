kubectl -n @ns@ patch service @app@ -p '
spec:
  type: NodePort
  externalTrafficPolicy: Local
  ports: [{port: @port@, nodePort: @node_port@}]'
