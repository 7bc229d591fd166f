# `kubectl create job --dry-run=client -o yaml` writes most of this.
kubectl -n @ns@ apply -f - <<EOF
apiVersion: batch/v1
kind: Job
metadata: {name: @job@}
spec:
  completions: @count@
  parallelism: 2
  backoffLimit: @retries@
  activeDeadlineSeconds: @deadline@
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: podschool.test/tools:1.0
          command: [echo, @word@]
EOF
