kubectl wait --for condition=Established crd/t@stem@s.@ns@.example.com
kubectl create -f - <<EOF
apiVersion: @ns@.example.com/v1
kind: T@stem@
metadata: {name: @wanted@, namespace: @ns@}
spec: {owner: @owner@, contact: @other@}
---
apiVersion: @ns@.example.com/v1
kind: T@stem@
metadata: {name: @second@, namespace: @ns@}
spec: {owner: @other@, contact: @owner@}
---
apiVersion: @ns@.example.com/v1
kind: T@stem@
metadata: {name: @third@, namespace: @ns@}
spec: {owner: platform, contact: @owner@}
---
apiVersion: @ns@.example.com/v1
kind: T@stem@
metadata: {name: @fourth@, namespace: @ns@}
spec: {owner: @other@, contact: platform}
EOF
