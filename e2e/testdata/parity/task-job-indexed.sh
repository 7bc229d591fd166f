# Run an indexed Job, whose pods each do their own part.
apply <<END
apiVersion: batch/v1
kind: Job
metadata: {name: parts}
spec:
  completions: 3
  parallelism: 2
  completionMode: Indexed
  template:
    spec:
      restartPolicy: Never
      containers: [{name: work, image: $TOOLS, command: [sh, -c, 'echo "part \$JOB_COMPLETION_INDEX on \$(hostname)"']}]
END
wait_for condition=Complete job/parts
field job/parts '{.status.succeeded} succeeded: {.status.completedIndexes}'
conditions job/parts
kubectl logs -l job-name=parts | sort
events parts Completed
