# fails: service
kubectl -n @ns@ patch deployment @client@ -p '
spec: {template: {spec: {dnsPolicy: ClusterFirst}}}'
