# `helm list` names the chart. --version also takes a range.
# With --set alone, an upgrade drops the earlier values.
helm upgrade @release@ @chart@ --repo http://charts.example -n @ns@ \
  --version '<2.0.0' --reuse-values --set replicaCount=@replicas@
