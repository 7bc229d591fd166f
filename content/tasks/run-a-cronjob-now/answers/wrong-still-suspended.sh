# fails: schedule
kubectl -n @ns@ patch cronjob @cron@ -p '
spec:
  schedule: "@minute@ @hour@ * * @day@"
  timeZone: @zone@'
kubectl -n @ns@ create job @job@ --from cronjob/@cron@
