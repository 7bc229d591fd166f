# fails: answers
kubectl patch --local -f @ns@/deployment.yaml --type merge -o yaml -p '
spec:
  replicas: @replicas@
  selector:
    matchLabels: {app: @stray@}
  template:
    spec:
      restartPolicy: Always' | kubectl apply -f -
