podschool node shell control-plane -- sh -ec '
  kubeadm token create --ttl @hours@h --description @ns@-@pool@
  id=$(kubeadm token list | grep @ns@- | grep "<never>" | cut -d. -f1)
  kubeadm token delete $id'
