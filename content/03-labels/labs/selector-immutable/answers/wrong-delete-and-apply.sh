# fails: no-outage
# cause: requests-lost
kubectl -n shop delete deployment web
kubectl patch --local -f release-1.1.yaml -o yaml --type merge \
  -p '{"spec":{"selector":{"matchLabels":{"app.kubernetes.io/version":null}}}}' |
  kubectl apply -f -
