# variants: scheduler
podschool node shell control-plane -- \
  sed -i 's|--leader-election=|--leader-elect=|' \
  /etc/kubernetes/manifests/kube-scheduler.yaml
