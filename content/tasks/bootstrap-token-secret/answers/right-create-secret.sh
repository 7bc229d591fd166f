# A token is ID.SECRET, and the name of its Secret ends with the ID.
group=system:bootstrappers:kubeadm:default-node-token
kubectl -n kube-system create secret generic bootstrap-token-@id@k \
  --type bootstrap.kubernetes.io/token \
  --from-literal token-id=@id@k \
  --from-literal token-secret=@a@kx@b@qz \
  --from-literal usage-bootstrap-signing=true \
  --from-literal usage-bootstrap-authentication=true \
  --from-literal auth-extra-groups=$group \
  --from-literal expiration=@year@-@month@-01T00:00:00Z
