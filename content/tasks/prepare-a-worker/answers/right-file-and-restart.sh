# Only a file whose name ends with .conf is read at boot.
podschool node shell @node@ -- sh -ec '
  echo "net.ipv4.@key@ = @value@" >/etc/sysctl.d/k8s.conf
  sysctl -p /etc/sysctl.d/k8s.conf
  echo "maxPods: @pods@" >>/var/lib/kubelet/config.yaml
  systemctl restart kubelet'
