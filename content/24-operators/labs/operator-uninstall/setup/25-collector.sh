# The garbage collector can take 30 s to find a new CRD, and collects nothing for one that came and went in between.
# A deletion in the foreground ends only once it watches the kind.
kubectl create -f - <<'EOF'
apiVersion: podschool.test/v1
kind: Store
metadata: {name: scratch, namespace: default}
spec: {}
EOF
kubectl -n default delete store scratch --cascade=foreground --timeout=3m
