# fails: version
helm install @release@ @chart@ --repo http://charts.example -n @ns@ \
  --set server.@key@=@replicas@,service.port=@port@
