# `kubectl create cronjob --dry-run=client -o yaml` writes most of this.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: batch/v1
kind: CronJob
metadata: {name: @cron@}
spec:
  schedule: "@minute@ @hour@ * * *"
  concurrencyPolicy: Forbid
  successfulJobsHistoryLimit: @succeeded@
  failedJobsHistoryLimit: @failed@
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: podschool.test/tools:1.0
              command: [echo, @word@]
EOF
