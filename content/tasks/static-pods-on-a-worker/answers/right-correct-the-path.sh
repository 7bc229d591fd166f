# The kubelet reads only the directory in staticPodPath.
podschool node shell @node@ -- sh -ec '
  sed -i "s|^staticPodPath:.*|staticPodPath: /etc/kubernetes/manifests|" \
    /var/lib/kubelet/config.yaml
  systemctl restart kubelet'
kubectl -n @ns@ run @new@ --image podschool.test/web:@tag@ \
  --env PORT=@port@ --dry-run=client -o yaml |
  podschool node shell @node@ -- \
    tee /etc/kubernetes/manifests/@new@.yaml
