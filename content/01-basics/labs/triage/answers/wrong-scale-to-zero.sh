# variants: crash
# fails: ready
# cause: scaled-to-zero
kubectl -n shop scale deployment web --replicas=0
