# fails: runs
kubectl -n @ns@ apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: @agent@}
spec:
  selector:
    matchLabels: {app: @agent@}
  template:
    metadata:
      labels: {app: @agent@}
    spec:
      containers:
        - {name: agent, image: "podschool.test/@image@"}
      nodeSelector: {@key@: @ns@}
EOF
