# fails: control-plane
kubectl -n kube-system delete pod kube-scheduler-control-plane kube-controller-manager-control-plane --wait=false
