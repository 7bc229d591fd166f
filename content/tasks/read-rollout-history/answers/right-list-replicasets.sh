# Each revision is a ReplicaSet. `rollout history --revision N` shows one.
notes=.metadata.annotations
web='.spec.template.spec.containers[0]'
columns="R:$notes.deployment\.kubernetes\.io/revision"
columns="$columns,C:$notes.kubernetes\.io/change-cause"
columns="$columns,I:$web.image,Q:$web.env[1].value"
kubectl -n @ns@ get replicasets -o "custom-columns=$columns" |
  while read -r revision cause image queue; do
    if [ "$image" = podschool.test/web:2.0 ]; then
      podschool answer @n@-revision "$revision"
    elif [ "$cause" = ticket-@ticket@ ]; then
      podschool answer @n@-queue "$queue"
    fi
  done
