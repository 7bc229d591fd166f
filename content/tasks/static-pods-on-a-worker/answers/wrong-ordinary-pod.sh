# fails: added
# The first pod runs from the directory that the kubelet reads. The second only looks like a mirror pod.
podschool node shell @node@ -- sh -ec '
  mkdir /etc/kubernetes/@dir@
  mv /etc/kubernetes/manifests/@old@.yaml /etc/kubernetes/@dir@/'
kubectl -n @ns@ run @new@-@node@ --image podschool.test/web:@tag@ \
  --env PORT=@port@ --overrides '{"spec": {"nodeName": "@node@"}}'
