kubectl -n @ns@ patch cronjob @cron@ -p '
spec:
  suspend: false
  schedule: "@minute@ @hour@ * * @day@"
  timeZone: @zone@'
kubectl -n @ns@ create job @job@ --from cronjob/@cron@
