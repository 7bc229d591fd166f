# fails: at-boot
podschool node shell @node@ -- sh -ec '
  cd /etc/systemd/system/kubelet.service.d
  sed -i "s|@path@.@suffix@|@path@|" \
    10-kubeadm.conf
  systemctl daemon-reload
  systemctl start kubelet'
