# The steps before this one build the system as it should be. This one breaks it.
kubectl -n shop patch deployment web --type json -p '[
  {"op": "replace", "path": "/spec/strategy", "value": {"type": "Recreate"}},
  {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/tcpSocket/port", "value": 9090}]'
