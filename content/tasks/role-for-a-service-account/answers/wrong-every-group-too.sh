# fails: role
kubectl -n @ns@ create serviceaccount @account@
kubectl apply -f - <<EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: @role@, namespace: @ns@}
rules:
  - {apiGroups: ["", "*"], resources: [@core@], verbs: [get, list]}
  - {apiGroups: [apps], resources: [@workload@], verbs: [get, @verb@]}
EOF
kubectl -n @ns@ create rolebinding @binding@ --role @role@ \
  --serviceaccount @ns@:@account@
