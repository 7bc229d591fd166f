# `kubectl explain r@stem@s.spec --recursive` shows the fields.
kubectl apply -f - <<EOF
apiVersion: @ns@.example.com/@version@
kind: R@stem@
metadata: {name: @new@, namespace: @ns@}
spec:
  source: @source@
  @parent@: {@field@: @days@}
EOF
kubectl -n @ns@ patch r@stem@s.@ns@.example.com @old@ \
  --type merge -p '{"spec": {"@pause@": true}}'
kubectl -n @ns@ patch role @operator@ --type json -p '[{"op": "add",
  "path": "/rules/-", "value": {"apiGroups": ["@ns@.example.com"],
  "resources": ["r@stem@s"], "verbs": ["get", "list", "watch"]}}]'
