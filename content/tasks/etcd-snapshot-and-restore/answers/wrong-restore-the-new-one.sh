# fails: restored
podschool node shell control-plane -- sh -ec '
  cd /etc/kubernetes/pki/etcd
  etcdctl --cacert ca.crt --cert server.crt --key server.key \
    snapshot save /var/backups/@ns@/@new@.db
  cd /var/backups/@ns@
  etcdutl snapshot restore @new@.db --data-dir @dir@'
