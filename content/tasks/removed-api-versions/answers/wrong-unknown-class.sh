# fails: ingress
kubectl -n @ns@ create deployment @app@ \
  --image podschool.test/web:@tag@ --replicas @replicas@
kubectl -n @ns@ create cronjob @job@ --schedule '@minute@ 3 * * *' \
  --image podschool.test/tools:1.0 -- date
kubectl -n @ns@ create ingress @app@ --class nope \
  --rule '@ns@.example/@path@*=@app@:@port@'
