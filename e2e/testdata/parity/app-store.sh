# The replicated store takes a write while a majority of its members is there.
client
apply <<END
{apiVersion: v1, kind: Service, metadata: {name: store}, spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {app: store}, ports: [{port: 8080}]}}
END
apply <<END
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store}
spec:
  serviceName: store
  replicas: 3
  podManagementPolicy: Parallel
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: data, emptyDir: {}}]
      containers:
      - name: store
        image: $STORE
        env: [{name: PEERS, value: "store-0.store,store-1.store,store-2.store"}]
        volumeMounts: [{name: data, mountPath: /data}]
        readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 1, timeoutSeconds: 10}
END
ready client
rolled_out statefulset/store
put() { inside client curl -s -o /dev/null -w '%{http_code}\n' -X PUT -d "$1" store-0.store:8080/keys/colour; }
put_and_read_elsewhere() { quietly put "$1"; inside client curl -s store-2.store:8080/keys/colour; }
await blue put_and_read_elsewhere blue
inside store-2 ls /data
say one member of three
quietly kubectl scale statefulset store --replicas 1
wait_for delete pod/store-1 pod/store-2
wait_for condition=Ready=false pod/store-0
put red
