# The old process must be gone before web is created.
podschool node shell control-plane -- sh -ec '
  old=$(pidof -s kube-scheduler)
  sed -i "s|--leader-elect=|--leader-election=|" /etc/kubernetes/manifests/kube-scheduler.yaml
  grep -q -e "--leader-election=" /etc/kubernetes/manifests/kube-scheduler.yaml
  while test -e "/proc/$old"; do sleep 1; done'
