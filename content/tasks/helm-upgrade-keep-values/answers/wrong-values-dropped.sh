# fails: kept
helm upgrade @release@ @chart@ --repo http://charts.example -n @ns@ \
  --version 1.@minor@.0 --set replicaCount=@replicas@
