# fails: command
args=--port=@port@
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
