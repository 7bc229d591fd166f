# In the file, the Deployment would need apps/v1 and a selector.
kubectl -n @ns@ create deployment @app@ \
  --image podschool.test/web:@tag@ --replicas @replicas@
# The CronJob would need only batch/v1.
kubectl -n @ns@ create cronjob @job@ --schedule '@minute@ 3 * * *' \
  --image podschool.test/tools:1.0 -- date
# In v1, a backend has a new form. Here the * gives the path type Prefix.
kubectl -n @ns@ create ingress @app@ \
  --rule '@ns@.example/@path@*=@app@:@port@'
