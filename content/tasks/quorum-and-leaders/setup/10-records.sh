members=
health=
i=1
while [ $i -le @members@ ]; do
  host=https://192.0.2.1$i
  id=$(printf '%08x%08x' $((i * 271828183 + @salt@)) $((i * 161803398 + @salt@)))
  members="$members$id, started, etcd-$i, $host:2380, $host:2379, false
"
  if [ $i -ge @first@ ] && [ $i -lt $((@first@ + @down@)) ]; then
    state="is unhealthy: failed to commit proposal: context deadline exceeded"
  else
    state="is healthy: successfully committed proposal: took = $((i + 6)).@first@${i}ms"
  fi
  health="$health$host:2379 $state
"
  i=$((i + 1))
done
kubectl -n @ns@ create configmap @report@ --from-literal "member-list=$members" --from-literal "endpoint-health=$health"
