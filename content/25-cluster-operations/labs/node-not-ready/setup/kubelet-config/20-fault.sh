podschool node shell worker-1 -- sed -i 's|pki/ca.crt|pki/cluster-ca.crt|' /var/lib/kubelet/config.yaml
podschool node shell worker-1 -- grep -q cluster-ca.crt /var/lib/kubelet/config.yaml
podschool node shell worker-1 -- systemctl restart kubelet
