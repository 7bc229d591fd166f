# The old process must be gone before web is created.
podschool node shell control-plane -- sh -ec '
  old=$(pidof -s kube-controller-manager)
  sed -i "s|--kubeconfig=/etc/kubernetes/controller-manager.conf|--kubeconfig=/etc/kubernetes/kube-controller-manager.conf|" /etc/kubernetes/manifests/kube-controller-manager.yaml
  grep -q -e "--kubeconfig=/etc/kubernetes/kube-controller-manager.conf" /etc/kubernetes/manifests/kube-controller-manager.yaml
  while test -e "/proc/$old"; do sleep 1; done'
