# Run a CronJob's work now, without waiting for its schedule.
apply <<END
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: "@yearly"
  suspend: true
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          volumes: [{name: state, emptyDir: {}}]
          containers:
          - name: report
            image: $TOOLS
            command: [sh, -c, 'if [ -e /state/tried ]; then echo second try; else touch /state/tried; exit 1; fi']
            volumeMounts: [{name: state, mountPath: /state}]
END
kubectl create job now --from cronjob/report
wait_for condition=Complete job/now
kubectl logs job/now
kubectl get pods -o 'jsonpath={range .items[*]}{.metadata.name} {.status.phase}, restarts: {..restartCount}{"\n"}{end}'
