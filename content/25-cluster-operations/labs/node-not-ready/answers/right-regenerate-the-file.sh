# variants: kubelet-config
podschool node shell worker-1 -- kubeadm upgrade node phase kubelet-config
podschool node shell worker-1 -- systemctl restart kubelet
