# A new cluster has Kubernetes' own roles, bindings and priority classes.
defaults() {
  kubectl get "$@" --selector kubernetes.io/bootstrapping=rbac-defaults --no-headers
}
defaults clusterroles -o custom-columns=NAME:.metadata.name | wc -l
defaults clusterrolebindings -o custom-columns=NAME:.metadata.name,ROLE:.roleRef.name
defaults roles,rolebindings --all-namespaces -o custom-columns=IN:.metadata.namespace,KIND:.kind,NAME:.metadata.name
kubectl get priorityclasses system-node-critical system-cluster-critical -o custom-columns=NAME:.metadata.name,VALUE:.value
