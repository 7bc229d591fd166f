# Without -A, Helm lists the releases of one namespace.
helm list -A | while read -r name namespace rest; do
  case "$name $rest" in
    *@chart@-1.?.0*)
      podschool answer @n@-release "$name"
      values=$(helm get values "$name" -n "$namespace" -o yaml)
      podschool answer @n@-queue "${values#queue: }" ;;
    "@trial@ "*) helm uninstall "$name" -n "$namespace" ;;
  esac
done
