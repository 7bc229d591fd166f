# A container's setting wins over that of the pod.
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: @pod@, namespace: @ns@}
spec:
  securityContext: {runAsUser: @uid@, runAsGroup: @gid@, fsGroup: @fs_group@}
  containers:
    - {name: @first@, image: podschool.test/tools:1.0}
    - name: @second@
      image: podschool.test/tools:1.0
      securityContext: {runAsUser: @other_uid@}
EOF
