# fails: running
# This provisioner needs to know the node, so it cannot bind at once.
kubectl replace --force -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: @ns@-@class@}
provisioner: rancher.io/local-path
reclaimPolicy: Retain
volumeBindingMode: Immediate
EOF
