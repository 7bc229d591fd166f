# variants: controller-manager
podschool node shell control-plane -- \
  sed -i 's|/kube-controller-manager.conf|/controller-manager.conf|' \
  /etc/kubernetes/manifests/kube-controller-manager.yaml
