# `systemctl status kubelet` shows that it is disabled. Once you start it,
# `journalctl -u kubelet` names a wrong path. `systemctl cat kubelet` shows
# the file that has it.
podschool node shell @node@ -- sh -ec '
  cd /etc/systemd/system/kubelet.service.d
  sed -i "s|@path@.@suffix@|@path@|" \
    10-kubeadm.conf
  systemctl daemon-reload
  systemctl enable --now kubelet'
