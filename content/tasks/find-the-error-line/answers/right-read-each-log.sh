# At a terminal, one line does it:
#   kubectl -n @ns@ logs @pod@ --all-containers --prefix | grep ERROR
kubectl -n @ns@ wait pod @pod@ --for condition=Ready --timeout 2m
for container in @one@ @two@ @three@; do
  kubectl -n @ns@ logs @pod@ -c $container |
    while read -r level _ order _; do
      if [ "$level" = ERROR ]; then
        podschool answer @n@-container $container
        podschool answer @n@-order "$order"
      fi
    done
done
