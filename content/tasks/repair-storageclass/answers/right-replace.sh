# The class standard works: take its provisioner and its binding mode.
kubectl get storageclass
# Both fields are immutable, so delete the class and create it again.
kubectl replace --force -f - <<EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: @ns@-@class@}
provisioner: rancher.io/local-path
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
EOF
