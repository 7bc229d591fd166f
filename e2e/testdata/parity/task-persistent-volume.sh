# Keep a pod's data on a claim, which outlives it.
apply <<END
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
END
start_store() {
  pod store <<END
terminationGracePeriodSeconds: 1
volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
containers:
- name: store
  image: $STORE
  volumeMounts: [{name: data, mountPath: /data}]
  readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 1, timeoutSeconds: 10}
END
  ready store
}
start_store
field pvc/data '{.status.phase} {.spec.storageClassName} {.status.capacity.storage} {.status.accessModes}'
inside store curl -s -o /dev/null -w '%{http_code}\n' -X PUT -d blue 127.0.0.1:8080/keys/colour
quietly kubectl delete pod store
start_store
inside store curl -s -w ' %{http_code}\n' 127.0.0.1:8080/keys/colour
inside store curl -s -o /dev/null -w '%{http_code}\n' 127.0.0.1:8080/keys/shape
