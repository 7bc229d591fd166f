# Give a Job a sidecar, which starts before the work and does not keep the pod from finishing.
apply <<END
apiVersion: batch/v1
kind: Job
metadata: {name: work}
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers:
      - name: sidecar
        image: $WEB
        restartPolicy: Always
        env: [{name: DRAIN, value: 0s}]
        startupProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 1, failureThreshold: 300}
      containers: [{name: work, image: $TOOLS, command: [wget, -qO-, "127.0.0.1:8080"]}]
END
wait_for condition=Complete job/work
name=$(kubectl get pods -o 'jsonpath={.items[0].metadata.name}')
kubectl logs "$name" -c work
ending "$name"
await terminated field "pod/$name" '{range .status.initContainerStatuses[?(@.state.terminated)]}{.name} terminated with {.state.terminated.exitCode}, {.restartCount} restarts{end}'
events "$name" Killing
