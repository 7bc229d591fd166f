podschool node shell @node@ -- sh -ec '
  systemctl disable --now kubelet
  file=/etc/systemd/system/kubelet.service.d/10-kubeadm.conf
  sed -i "s|=@path@|&.@suffix@|" $file
  grep -qF @path@.@suffix@ $file
  systemctl daemon-reload'

# The node controller would take a minute to write this.
unknown='"status": "Unknown", "reason": "NodeStatusUnknown", "message": "Kubelet stopped posting node status."'
conditions=
for type in MemoryPressure DiskPressure PIDPressure Ready; do
  conditions="$conditions, {\"type\": \"$type\", $unknown}"
done
kubectl patch node @node@ --subresource status -p "{\"status\": {\"conditions\": [${conditions#,}]}}"
