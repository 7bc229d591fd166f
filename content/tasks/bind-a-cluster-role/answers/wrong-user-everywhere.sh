# fails: user
kubectl create clusterrole @ns@-@role@ --verb get,list,watch \
  --resource @cluster@,@workload@
kubectl create clusterrolebinding @ns@-@team@ \
  --clusterrole @ns@-@role@ --group @ns@-@team@
kubectl -n @ns@ create clusterrolebinding @ns@-@user@ \
  --clusterrole @ns@-@role@ --user @ns@-@user@
