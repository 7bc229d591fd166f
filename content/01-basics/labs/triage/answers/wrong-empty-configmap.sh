# variants: missing-config
# fails: nothing-lost
kubectl -n shop create configmap web-config
