podschool node shell worker-1 -- systemctl disable --now kubelet
