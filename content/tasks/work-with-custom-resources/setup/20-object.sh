kubectl wait --for condition=Established crd/r@stem@s.@ns@.example.com
kubectl create -f - <<EOF
apiVersion: @ns@.example.com/@version@
kind: R@stem@
metadata: {name: @old@, namespace: @ns@}
spec: {source: main}
EOF
