# Helm ignores a key that the chart does not read, so look the keys up.
helm show values @chart@ --repo http://charts.example --version 1.@minor@.0
helm install @release@ @chart@ --repo http://charts.example -n @ns@ \
  --version 1.@minor@.0 --set server.@key@=@replicas@,service.port=@port@
