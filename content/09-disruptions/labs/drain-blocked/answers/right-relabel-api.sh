# variants: two-budgets
kubectl cordon worker-1
kubectl -n shop patch deployment api -p '{"spec":{"template":{"metadata":{"labels":{"tier":"api"}}}}}'
kubectl -n shop rollout status deployment/api --timeout=3m
kubectl drain -l maintenance=due --ignore-daemonsets --timeout=3m
