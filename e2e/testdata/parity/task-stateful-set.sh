# Run a StatefulSet, whose pods keep their names, their DNS records and their volumes.
client
quietly kubectl create service clusterip db --clusterip None --tcp 8080
apply <<END
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: web, image: $WEB, volumeMounts: [{name: data, mountPath: /data}]}]
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
END
ready client
rolled_out statefulset/db
for name in db-0 db-1; do inside $name sh -c 'hostname -f >/data/owner'; done
quietly kubectl delete pod db-1
await cluster.local inside db-1 cat /data/owner
await 'web 1.0' inside client wget -qO- -T 5 db-1.db:8080
kubectl get pvc -o 'jsonpath={range .items[*]}{.metadata.name} {.status.phase}{"\n"}{end}'
