# This is older than the Deployment, by whose key the checks tell the two snapshots apart.
podschool node shell control-plane -- sh -ec '
  mkdir -p /var/backups/@ns@
  cd /etc/kubernetes/pki/etcd
  etcdctl --cacert ca.crt --cert server.crt --key server.key snapshot save /var/backups/@ns@/@old@.db'
