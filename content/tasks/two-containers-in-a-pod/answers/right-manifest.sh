kubectl -n @ns@ apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: @pod@}
spec:
  volumes:
    - {name: @volume@, emptyDir: {}}
  containers:
    - name: @first@
      image: podschool.test/web:@tag@
      volumeMounts:
        - {name: @volume@, mountPath: /@here@}
    - name: @second@
      image: podschool.test/echo:1.0
      env:
        - {name: PORT, value: "@port@"}
      volumeMounts:
        - {name: @volume@, mountPath: /@there@}
EOF
