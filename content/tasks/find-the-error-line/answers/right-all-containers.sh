kubectl -n @ns@ wait pod @pod@ --for condition=Ready --timeout 2m
# At a terminal, pipe this to `grep ERROR`.
kubectl -n @ns@ logs @pod@ --all-containers --prefix |
  while read -r source level _ order _; do
    if [ "$level" = ERROR ]; then
      container=${source##*/}
      podschool answer @n@-container "${container%]}"
      podschool answer @n@-order "$order"
    fi
  done
