# fails: role
kubectl -n @ns@ create serviceaccount @account@
kubectl -n @ns@ create role @role@ --verb get,list,@verb@ \
  --resource @core@,@workload@
kubectl -n @ns@ create rolebinding @binding@ --role @role@ \
  --serviceaccount @ns@:@account@
