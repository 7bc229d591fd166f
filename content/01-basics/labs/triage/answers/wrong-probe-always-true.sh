# variants: never-ready
# fails: nothing-lost
kubectl -n shop patch deployment web -p '{"spec":{"template":{"spec":{
  "containers":[{"name":"web",
    "readinessProbe":{"httpGet":null,"exec":{"command":["true"]}}}]}}}}'
