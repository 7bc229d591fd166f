# fails: lifetime
podschool node shell control-plane -- sh -ec '
  kubeadm token create --description @ns@-@pool@
  kubeadm token delete @leaked@'
