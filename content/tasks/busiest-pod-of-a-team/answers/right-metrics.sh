# At a terminal, read the first row of each:
#   kubectl -n @ns@ top pods -l team=@team@ --sort-by cpu
#   kubectl -n @ns@ top pods -l team=@team@ --sort-by memory
# The rest reads the same numbers from the metrics API.
for pod in $(kubectl -n @ns@ get pods -o name); do
  kubectl -n @ns@ wait --for create --timeout 3m \
    pods.metrics.k8s.io "${pod#pod/}"
done
for what in cpu memory; do
  most=0
  kubectl -n @ns@ get pods.metrics.k8s.io -l team=@team@ --no-headers \
    -o "custom-columns=:.metadata.name,:..usage.$what" |
    while read -r pod used; do
      case $used in
        *n) used=${used%n} ;;
        *u | *Ki) used=$((${used%[uK]*} * 1000)) ;;
        *m | *Mi) used=$((${used%[mM]*} * 1000000)) ;;
      esac
      if [ "$used" -gt "$most" ]; then
        most=$used
        podschool answer @n@-$what "$pod"
      fi
    done
done
