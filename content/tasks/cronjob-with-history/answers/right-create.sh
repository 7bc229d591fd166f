kubectl -n @ns@ create cronjob @cron@ --schedule '@minute@ @hour@ * * *' \
  --image podschool.test/tools:1.0 -- echo @word@
kubectl -n @ns@ patch cronjob @cron@ -p '
spec:
  concurrencyPolicy: Forbid
  successfulJobsHistoryLimit: @succeeded@
  failedJobsHistoryLimit: @failed@'
