kubectl create clusterrole @ns@-@role@ --verb get,list,watch \
  --resource @cluster@,@workload@
kubectl create clusterrolebinding @ns@-@team@ \
  --clusterrole @ns@-@role@ --group @ns@-@team@
# A RoleBinding limits a ClusterRole to its own namespace.
kubectl -n @ns@ create rolebinding @ns@-@user@ \
  --clusterrole @ns@-@role@ --user @ns@-@user@
