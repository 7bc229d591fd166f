# variants: runtime-stopped
podschool node shell worker-1 -- systemctl enable --now containerd
