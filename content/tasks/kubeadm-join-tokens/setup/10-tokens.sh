podschool node shell control-plane -- sh -ec '
  kubeadm token create "@leaked@.$(kubeadm token generate | cut -d. -f2)" --ttl 0 --description @ns@-@first@
  kubeadm token create "@kept@.$(kubeadm token generate | cut -d. -f2)" --ttl 8760h --description @ns@-@second@'
