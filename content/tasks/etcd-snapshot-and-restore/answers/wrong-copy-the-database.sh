# fails: saved
podschool node shell control-plane -- sh -ec '
  cd /var/backups/@ns@
  cp /var/lib/etcd/member/snap/db @new@.db
  etcdutl snapshot restore @old@.db --data-dir @dir@'
