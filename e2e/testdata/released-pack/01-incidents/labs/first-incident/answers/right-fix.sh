kubectl -n shop patch deployment web --type json \
  -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/tcpSocket/port", "value": 8080}]'
