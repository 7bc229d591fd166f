# variants: kubelet-stopped
podschool node shell worker-1 -- systemctl enable --now kubelet
