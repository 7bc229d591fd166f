podschool node shell @node@ -- sh -ec '
  sed -i "s|^staticPodPath:.*|staticPodPath: /etc/kubernetes/@dir@|" /var/lib/kubelet/config.yaml
  grep -qx "staticPodPath: /etc/kubernetes/@dir@" /var/lib/kubelet/config.yaml
  systemctl restart kubelet
  mkdir -p /etc/kubernetes/manifests
  cat >/etc/kubernetes/manifests/@old@.yaml' <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: @old@
  namespace: @ns@
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: agent
      image: podschool.test/tools:1.0
EOF
