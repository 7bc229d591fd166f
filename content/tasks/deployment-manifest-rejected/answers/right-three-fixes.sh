# Or make these three changes in an editor. The Service's selector decides
# which of the two labels is right.
kubectl patch --local -f @ns@/deployment.yaml --type merge -o yaml -p '
spec:
  replicas: @replicas@
  template:
    metadata:
      labels: {app: @label@}
    spec:
      restartPolicy: Always' | kubectl apply -f -
