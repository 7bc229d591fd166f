for component in controller-manager scheduler; do
  podschool node shell control-plane -- kubeadm init phase control-plane "$component" --config /kind/kubeadm.conf
done
