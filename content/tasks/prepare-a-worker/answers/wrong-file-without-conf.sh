# fails: at-boot
podschool node shell @node@ -- sh -ec '
  echo "net.ipv4.@key@ = @value@" >/etc/sysctl.d/k8s
  sysctl -p /etc/sysctl.d/k8s
  echo "maxPods: @pods@" >>/var/lib/kubelet/config.yaml
  systemctl restart kubelet'
