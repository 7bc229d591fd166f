# A new pod has no metrics at first.
for pod in $(kubectl -n @ns@ get pods -o name); do
  kubectl -n @ns@ wait --for create --timeout 3m \
    pods.metrics.k8s.io "${pod#pod/}"
done
# The answer is the first word of each table.
for what in cpu memory; do
  table=$(kubectl -n @ns@ top pods -l team=@team@ \
    --sort-by $what --no-headers)
  podschool answer @n@-$what "${table%% *}"
done
