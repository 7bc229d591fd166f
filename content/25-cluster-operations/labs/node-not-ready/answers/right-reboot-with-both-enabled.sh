# variants: kubelet-stopped, runtime-stopped
podschool node shell worker-1 -- systemctl enable containerd kubelet
podschool node stop worker-1
podschool node start worker-1
