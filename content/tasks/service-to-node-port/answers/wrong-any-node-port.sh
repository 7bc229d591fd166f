# fails: node-port
kubectl -n @ns@ patch service @app@ -p '
spec: {type: NodePort, externalTrafficPolicy: Local}'
