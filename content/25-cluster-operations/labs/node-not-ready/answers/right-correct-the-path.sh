# variants: kubelet-config
podschool node shell worker-1 -- \
  sed -i 's|pki/cluster-ca.crt|pki/ca.crt|' \
  /var/lib/kubelet/config.yaml
podschool node shell worker-1 -- systemctl restart kubelet
