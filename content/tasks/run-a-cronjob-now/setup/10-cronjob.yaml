apiVersion: batch/v1
kind: CronJob
metadata: {name: @cron@, namespace: @ns@}
spec:
  schedule: "0 3 1 * *"
  suspend: true
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: send
              image: podschool.test/tools:1.0
              command: [echo, sent, @word@]
