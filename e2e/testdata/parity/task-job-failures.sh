# Handle a Job's failures with a back-off limit, a failure policy and a deadline.
job() {
  apply <<END
{apiVersion: batch/v1, kind: Job, metadata: {name: $1}, spec: {$2, template: {spec: {
  restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "$TOOLS", command: [sh, -c, "$3"]}]}}}}
END
}
job retried 'backoffLimit: 1' 'exit 1'
job hopeless 'podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [42]}}]}' 'exit 42'
job late 'activeDeadlineSeconds: 5' 'sleep 3600'
wait_for condition=Failed job/retried job/hopeless job/late
for name in retried hopeless; do field job/$name '{.metadata.name} failed {.status.failed} times'; done
for name in retried hopeless late; do events $name ^Warning; done
