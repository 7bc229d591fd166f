# Read both with `kubectl describe`. The last FROM, USER and ENTRYPOINT
# count, and the container's args replace CMD.
args=$(kubectl -n @ns@ get deployment @app@ \
  -o jsonpath='{..containers[0].args[0]}')
kubectl -n @ns@ get configmap @app@-build \
  -o jsonpath='{.data.Dockerfile}' |
  while read -r instruction value rest; do
    case $instruction in
      FROM) podschool answer @n@-base "$value" ;;
      USER) podschool answer @n@-user "$value" ;;
      ENTRYPOINT)
        program=${value#'["'}
        podschool answer @n@-command "${program%'"]'} $args" ;;
    esac
  done
